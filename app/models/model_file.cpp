#include "models/model_file.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <span>
#include <utility>

#include "chicane/error.hpp"
#include "chicane/vector_math.hpp"
#include "models/materials.hpp"
#include "models/names.hpp"
#include "models/plain_gltf.hpp"
#include "platform/lfs_pointer.hpp"

namespace chicane::app {

namespace {

Vec3 vec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

std::uint8_t srgb_byte(float linear) {
    return static_cast<std::uint8_t>(
        std::lround(255 * std::pow(linear > 0 ? std::min(linear, 1.0f) : 0, 1 / 2.2f)));
}

/// Shapes that an engine would hide, and a sky, which would shut out the sun.
bool is_hidden(std::string_view node) {
    const Words name(node);
    return name.has({"ucx", "ubx", "colonly", "convcolonly", "collider", "collision", "skybox", "skydome"});
}

aiMatrix4x4 world_transform(const aiNode* node) {
    aiMatrix4x4 transform;
    for (; node != nullptr; node = node->mParent) transform = node->mTransformation * transform;
    return transform;
}

/// For each vertex of a rigged mesh, which stands where its bones put it and not where its node is. For
/// another mesh, the node's alone.
std::vector<aiMatrix4x4> vertex_transforms(const aiScene& scene, const aiMesh& mesh,
                                           const aiMatrix4x4& of_node) {
    if (!mesh.HasBones()) return {of_node};
    std::vector<aiMatrix4x4> transforms(mesh.mNumVertices, aiMatrix4x4() * 0.0f);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const aiNode* joint = scene.mRootNode->FindNode(bone->mName);
        if (joint == nullptr) continue;
        const aiMatrix4x4 transform = world_transform(joint) * bone->mOffsetMatrix;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            transforms[weight.mVertexId] = transforms[weight.mVertexId] + transform * weight.mWeight;
    }
    // The last element has become the sum of the weights.
    for (aiMatrix4x4& transform : transforms)
        transform = transform.d4 > 0 ? transform * (1 / transform.d4) : of_node;
    return transforms;
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, const std::filesystem::path& path)
        : scene_(scene), path_(path), materials_(read_materials(scene, path)) {
        for (const ModelMaterial& material : materials_) model.skins.push_back(material.skin);
    }

    void read(const aiNode& node, std::vector<std::string> names) {
        names.emplace_back(node.mName.C_Str());
        const aiMatrix4x4 transform = world_transform(&node);
        if (node.mNumMeshes == 0 && node.mNumChildren == 0) {
            model.markers.push_back({names.back(), vec3(transform * aiVector3D()),
                                     direction_of(vec3(aiMatrix3x3(transform) * aiVector3D(0, 0, 1)))});
        }
        for (const unsigned mesh : std::span(node.mMeshes, is_hidden(names.back()) ? 0 : node.mNumMeshes))
            add_part(*scene_.mMeshes[mesh], transform, names);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) read(*child, names);
    }

    ModelFile model;

private:
    void add_part(const aiMesh& source, const aiMatrix4x4& of_node, const std::vector<std::string>& names) {
        if (!source.HasNormals()) return;
        triangles_ += source.mNumFaces;
        if (triangles_ > most_model_triangles) {
            throw Error(path_.string() + ": has more than the limit of " +
                        std::to_string(most_model_triangles) + " triangles");
        }
        const std::vector<aiMatrix4x4> transforms = vertex_transforms(scene_, source, of_node);
        const ModelMaterial& material = materials_[source.mMaterialIndex];
        ModelFile::Part part{names, material.name, source.mMaterialIndex};
        add_vertices(source, transforms, material, part);
        const bool mirrored = transforms[0].Determinant() < 0;
        const auto sane = [&](unsigned i) { return length(part.mesh.vertices[i].position) < 1e7f; };
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            const unsigned* corner = face.mIndices;
            if (face.mNumIndices == 3 && std::all_of(corner, corner + 3, sane))
                part.mesh.add_triangle(corner[0], corner[mirrored ? 2 : 1], corner[mirrored ? 1 : 2]);
        }
        if (!part.mesh.indices.empty()) model.parts.push_back(std::move(part));
    }

    static void add_vertices(const aiMesh& source, const std::vector<aiMatrix4x4>& transforms,
                             const ModelMaterial& material, ModelFile::Part& part) {
        const auto& m = material.texture_transform;
        for (unsigned i = 0; i < source.mNumVertices; ++i) {
            const aiMatrix4x4& transform = transforms[source.HasBones() ? i : 0];
            const aiMatrix3x3 for_normals = aiMatrix3x3(transform).Inverse().Transpose();
            const aiColor4D tint = source.HasVertexColors(0) ? source.mColors[0][i] : aiColor4D(1);
            Material finish = material.finish;
            finish.red = srgb_byte(material.colour.x * tint.r);
            finish.green = srgb_byte(material.colour.y * tint.g);
            finish.blue = srgb_byte(material.colour.z * tint.b);
            const aiVector3D normal = (for_normals * source.mNormals[i]).NormalizeSafe();
            part.mesh.add({vec3(transform * source.mVertices[i]), direction_of(vec3(normal)), finish});

            const unsigned channel = material.texture_channel;
            const aiVector3D place =
                source.HasTextureCoords(channel) ? source.mTextureCoords[channel][i] : aiVector3D();
            const float u = place.x, v = 1 - place.y;
            part.texture_places.push_back({m[0] * u + m[1] * v + m[2], m[3] * u + m[4] * v + m[5]});
        }
    }

    const aiScene& scene_;
    const std::filesystem::path& path_;
    std::vector<ModelMaterial> materials_;
    std::size_t triangles_ = 0;
};

const aiScene& import_scene(Assimp::Importer& importer, const std::filesystem::path& path) {
    constexpr unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                               aiProcess_SortByPType | aiProcess_GenNormals;
    try {
        const std::optional<std::string> glb = plain_gltf(path);
        const aiScene* scene = glb ? importer.ReadFileFromMemory(glb->data(), glb->size(), steps, "glb")
                                   : importer.ReadFile(path.string(), steps);
        if (scene != nullptr) return *scene;
        const std::string problem = importer.GetErrorString();
        throw Error(problem.starts_with("No suitable reader") ? "it is empty, damaged or of an unknown format"
                                                              : problem);
    } catch (const std::runtime_error& error) {
        throw Error(path.string() + ": cannot be read as a model: " + error.what());
    }
}

}  // namespace

void ModelFile::transform(const Quat& rotation, float scale, const Vec3& offset) {
    for (Part& part : parts) {
        for (Vertex& vertex : part.mesh.vertices) {
            vertex.position = rotate(rotation, vertex.position) * scale + offset;
            vertex.normal = rotate(rotation, vertex.normal);
        }
    }
    for (Marker& marker : markers) {
        marker.position = rotate(rotation, marker.position) * scale + offset;
        marker.forward = rotate(rotation, marker.forward);
    }
}

ModelFile read_model_file(const std::filesystem::path& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable))
        throw Error(path.string() + ": there is no such file");
    refuse_lfs_pointer(path, path.string() + ": ");
    Assimp::Importer importer;
    const aiScene& scene = import_scene(importer, path);
    SceneReader reader(scene, path);
    reader.read(*scene.mRootNode, {});
    if (reader.model.parts.empty()) throw Error(path.string() + ": the model has no triangles");
    return std::move(reader.model);
}

void MeshGatherer::add(std::size_t part, std::size_t first) {
    const ModelFile::Part& source = model_.parts[part];
    if (std::exchange(part_, part) != part) places_.assign(source.mesh.vertices.size(), UINT32_MAX);
    TexturedMesh& target = meshes_[source.skin];
    for (const std::uint32_t index : std::span(source.mesh.indices).subspan(first, 3)) {
        if (places_[index] == UINT32_MAX) {
            places_[index] = target.mesh.add(source.mesh.vertices[index]);
            target.texture_places.push_back(source.texture_places[index]);
        }
        target.mesh.indices.push_back(places_[index]);
    }
}

std::vector<TexturedMesh> MeshGatherer::take(const Vec3& offset, const Quat& rotation) {
    std::vector<TexturedMesh> taken;
    for (std::size_t skin = 0; skin < meshes_.size(); ++skin) {
        if (meshes_[skin].mesh.indices.empty()) continue;
        TexturedMesh& gathered = taken.emplace_back(std::move(meshes_[skin]));
        gathered.skin = model_.skins[skin];
        for (Vertex& vertex : gathered.mesh.vertices) {
            vertex.position = rotate(rotation, vertex.position + offset);
            vertex.normal = rotate(rotation, vertex.normal);
        }
    }
    return taken;
}

std::vector<TexturedMesh> meshes_of(const ModelFile& model) {
    MeshGatherer meshes(model);
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        for (std::size_t first = 0; first < model.parts[part].mesh.indices.size(); first += 3)
            meshes.add(part, first);
    }
    return meshes.take();
}

}  // namespace chicane::app
