#pragma once

#include <memory>
#include <optional>
#include <string>

#include "platform/canvas.hpp"

namespace chicane::app {

class Drive;

/// The tuning panel (docs/panel.md). It shows while the drive's status says so, and logs the drive all the
/// time. The drive must outlive it.
class Panel {
public:
    explicit Panel(Drive& drive);
    ~Panel();

    /// Call it inside an ImGui frame.
    void draw(float seconds);

    /// Returns when the measuring or fitting that runs in the background has ended.
    void wait_for_work() const;

    /// In pixels, the middle of a button by its label, or of a field by its setting's key, as last drawn.
    [[nodiscard]] std::optional<Spot> place_of(const std::string& name) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace chicane::app
