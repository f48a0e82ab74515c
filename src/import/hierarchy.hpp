#pragma once

#include <span>

#include "chicane/vector_math.hpp"
#include "import/object.hpp"

namespace chicane::importer {

/// Where a transform is, in Unity's left-handed world.
struct WorldPose {
    Basis<double> axes{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};  ///< Scaled, and sheared under an uneven scale.
    Point position;
    Quaternion<double> rotation;

    [[nodiscard]] Point point(const Vec3& local) const {
        return position + axes.outward(convert<double>(local));
    }
};

/// An asset's objects as a tree. A node is the index of a transform.
class Hierarchy {
public:
    explicit Hierarchy(std::vector<Object> objects);

    [[nodiscard]] const Object& operator[](int index) const { return objects_[index]; }
    [[nodiscard]] std::span<const Object> objects() const { return objects_; }

    /// The objects of a kind that are on a node and have not been removed.
    [[nodiscard]] std::vector<int> all(Kind kind) const;

    /// The node of a transform, a GameObject or a component; or no_object.
    [[nodiscard]] int node_of(int object) const;

    /// The node and those above it, nearest first. Throws Error for a circle.
    [[nodiscard]] std::vector<int> lineage(int node) const;

    /// The Rigidbody that carries an object, or no_object.
    [[nodiscard]] int body_of(int object) const;

    /// Whether a component is enabled, and its objects are active as far up as that of `body`.
    [[nodiscard]] bool is_active(int component, int body) const;

    [[nodiscard]] std::string name_of(int object) const;
    [[nodiscard]] WorldPose pose_of(int object) const;

private:
    std::vector<Object> objects_;
    std::vector<int> node_of_game_object_, body_on_node_;
};

}  // namespace chicane::importer
