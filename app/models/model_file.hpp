#pragma once

#include <filesystem>
#include <string>

#include "art/textured_mesh.hpp"

namespace chicane::app {

inline constexpr std::size_t most_model_triangles = 5'000'000;

/// What a model file shows, with every node's transform applied.
struct ModelFile {
    /// One node's triangles of one material.
    struct Part {
        std::vector<std::string> names;  ///< Of the nodes from the root inward.
        std::string material_name;
        std::size_t skin = 0;
        Mesh mesh;
        std::vector<std::array<float, 2>> texture_places;
    };

    /// A node with no mesh and no children.
    struct Marker {
        std::string name;
        Vec3 position, forward;
    };

    std::vector<Part> parts;
    std::vector<Skin> skins;
    std::vector<Marker> markers;

    /// Turns everything about the origin, then scales it, then moves it.
    void transform(const Quat& rotation, float scale = 1, const Vec3& offset = {});
};

/// Reads glTF, or any other format of assimp's. Throws Error. A texture that cannot be read is named on
/// standard error, and left out.
[[nodiscard]] ModelFile read_model_file(const std::filesystem::path& path);

/// Gathers triangles of a model into one mesh for each skin.
class MeshGatherer {
public:
    explicit MeshGatherer(const ModelFile& model) : model_(model), meshes_(model.skins.size()) {}

    /// `first` is where the triangle begins in the part's indices. The triangles of a part must come
    /// together.
    void add(std::size_t part, std::size_t first);

    /// Moved by `offset`, and then turned.
    [[nodiscard]] std::vector<TexturedMesh> take(const Vec3& offset = {}, const Quat& rotation = {});

private:
    const ModelFile& model_;
    std::vector<TexturedMesh> meshes_;
    std::size_t part_ = SIZE_MAX;
    std::vector<std::uint32_t> places_;  ///< Of that part's vertices in their new mesh.
};

/// The whole model, as one mesh for each skin.
[[nodiscard]] std::vector<TexturedMesh> meshes_of(const ModelFile& model);

}  // namespace chicane::app
