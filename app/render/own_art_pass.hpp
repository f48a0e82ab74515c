#pragma once

#include <map>

#include "art/textured_mesh.hpp"
#include "render/gpu_mesh.hpp"
#include "render/renderer.hpp"

namespace chicane::app {

struct OwnCar;

/// Draws what came from a user's model files: a level, and the cars whose settings name a model.
class OwnArtPass {
public:
    explicit OwnArtPass(std::span<const TexturedMesh> level);

    void begin_frame(const Point& eye);

    /// The rest of a car is to be generated: all of it if it has no model, or one that cannot be read.
    enum class Drawn { nothing, wheels, all };
    Drawn add(const Frame::Car& car);

    // These use programs of their own, and the last needs blending.
    void draw_shadows(const View& view) const;
    void draw_solids(const View& view) const;
    void draw_films(const View& view) const;

private:
    struct Skinned {
        GpuMesh mesh;
        Skin skin;
        std::shared_ptr<gl::Texture> texture;
    };
    using Thing = std::vector<Skinned>;

    struct Car {
        std::shared_ptr<const OwnCar> art;
        Thing body;
        std::vector<Thing> wheels, calipers;
        bool used = false;
    };

    struct Placed {
        const Thing* thing;
        Instance instance;
    };

    /// Which fragments are drawn, by their opacity.
    enum class Layer { shadow, solid, see_through, ghost };

    struct Programs {
        gl::Program shadow, mesh;
    };

    Thing upload(std::span<const TexturedMesh> meshes);
    Car& car_of(const LookSettings& look);
    void draw(const View& view, const gl::Program& program, Layer layer) const;

    std::optional<Programs> programs_;  ///< Made when first needed: most drives never do.
    std::map<const Image*, std::weak_ptr<gl::Texture>> textures_;
    Thing level_;
    std::map<std::pair<std::string, std::string>, Car> cars_;
    std::vector<Placed> placed_;
    Point eye_;
};

}  // namespace chicane::app
