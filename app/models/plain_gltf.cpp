// assimp takes any vertex data for floats, passes over extensions that a file requires, and refuses a whole
// file for a light or an animation that it dislikes.

#include "models/plain_gltf.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "chicane/error.hpp"
#include "models/gltf_file.hpp"
#include "platform/letter_case.hpp"

namespace chicane::app {

namespace {

using Json = nlohmann::json;

constexpr std::size_t most_instances = 250'000;
constexpr const char *instancing = "EXT_mesh_gpu_instancing", *draco = "KHR_draco_mesh_compression";

/// A list that may be left out.
Json& list(Json& object, const char* key) {
    return object.emplace(key, Json::array()).first.value();
}

Json extension_of(const Json& object, const char* name) {
    return object.value("extensions", Json::object()).value(name, Json::object());
}

[[noreturn]] void refuse_extension(const std::string& name) {
    const bool compresses = name.find("compression") != std::string::npos;
    throw Error("it needs the glTF extension " + name + ", which is not read. Export it without " +
                (compresses ? "mesh compression" : "that"));
}

/// One that bears only on materials, textures, lights or animations cannot make the shape wrong.
void check_required_extensions(Json& file) {
    constexpr std::array<std::string_view, 8> harmless{"_mesh_quantization", "_mesh_gpu_instancing",
                                                       "_node_visibility",   "_materials_",
                                                       "_texture_",          "_lights_",
                                                       "_animation_",        "_xmp"};
    for (const std::string name : list(file, "extensionsRequired")) {
        if (std::ranges::none_of(harmless, [&](auto part) { return name.find(part) != std::string::npos; }))
            refuse_extension(name);
    }
    file.erase("extensionsRequired");
}

/// A texture may have a second image in a format that needs an extension. Of those, WebP alone is decoded.
void choose_images(Json& file) {
    for (Json& texture : list(file, "textures")) {
        for (const Json& other : texture.value("extensions", Json::object())) {
            if (other.contains("source")) texture.emplace("source", other["source"]);
        }
        const Json webp = extension_of(texture, "EXT_texture_webp");
        if (webp.contains("source")) texture["source"] = webp["source"];
        texture.erase("extensions");
    }
    for (Json& material : list(file, "materials")) {
        const Json::json_pointer base("/pbrMetallicRoughness/baseColorTexture");
        if (!material.contains(base)) continue;
        const Json transform = extension_of(material[base], "KHR_texture_transform");
        if (transform.contains("texCoord")) material[base]["texCoord"] = transform["texCoord"];
    }
}

class Simplifier {
public:
    explicit Simplifier(GltfFile& file)
        : file_(file), nodes_(list(file.json, "nodes")), meshes_(list(file.json, "meshes")) {}

    void simplify() {
        for (Json& skin : list(file_.json, "skins")) simplify_skin(skin);
        // NOLINTNEXTLINE(modernize-loop-convert): instances are added to the list on the way.
        for (std::size_t i = 0, count = nodes_.size(); i < count; ++i) {
            Json node = nodes_.at(i);
            simplify_node(node);
            nodes_[i] = std::move(node);
        }
    }

private:
    void simplify_node(Json& node) {
        const Json instances = extension_of(node, instancing).value("attributes", Json::object());
        if (!extension_of(node, "KHR_node_visibility").value("visible", true)) node = Json::object();
        node.erase("camera");
        node.erase("extensions");
        if (!node.contains("mesh")) return;
        node["mesh"] = plain_mesh(node);
        node.erase("weights");
        if (!instances.empty()) add_instances(node, instances);
    }

    /// assimp finds a joint by its name, and keeps the skin with the mesh.
    void simplify_skin(Json& skin) {
        std::vector<float> identities;
        for (const std::size_t joint : skin.at("joints")) {
            Json& node = nodes_.at(joint);
            if (joints_.insert(joint).second)
                node["name"] = std::to_string(joint) + " " + node.value("name", "");
            for (int i = 0; i < 16; ++i) identities.push_back(i % 5 == 0 ? 1 : 0);
        }
        skin["inverseBindMatrices"] = skin.contains("inverseBindMatrices")
                                          ? as_floats(skin["inverseBindMatrices"])
                                          : file_.add_accessor(identities, "MAT4");
    }

    /// One for each skin and each set of morph weights that a mesh is shown with.
    std::size_t plain_mesh(const Json& node) {
        const Json use{node["mesh"], node.value("skin", Json()), node.value("weights", Json())};
        const auto [entry, is_new] = plain_meshes_.try_emplace(use, meshes_.size());
        if (!is_new) return entry->second;
        Json mesh = meshes_.at(node["mesh"].get<std::size_t>());
        const std::vector<float> weights = node.value("weights", mesh.value("weights", Json::array()));
        for (Json& primitive : mesh.at("primitives")) simplify_primitive(primitive, weights);
        mesh.erase("weights");
        meshes_.push_back(std::move(mesh));
        return entry->second;
    }

    void simplify_primitive(Json& primitive, const std::vector<float>& weights) {
        const Json targets = primitive.value("targets", Json::array());
        Json plain = Json::object();
        for (const auto& [name, accessor] : primitive.at("attributes").items()) {
            if (!extension_of(primitive, draco).empty() && !accessor_at(accessor).contains("bufferView"))
                refuse_extension(draco);
            if (name.starts_with("JOINTS_")) {
                plain[name] = accessor;
            } else if (name != "TANGENT" && !name.starts_with('_')) {
                plain[name] = morphed(name, accessor, targets, weights);
            }
        }
        primitive["attributes"] = plain;
        primitive.erase("targets");
        primitive.erase("extensions");
    }

    std::size_t morphed(const std::string& attribute, std::size_t accessor, const Json& targets,
                        const std::vector<float>& weights) {
        std::vector<float> numbers;
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (weights[target] == 0 || !targets[target].contains(attribute)) continue;
            if (numbers.empty()) numbers = file_.numbers(accessor);
            const std::vector<float> change = file_.numbers(targets[target][attribute]);
            if (change.size() != numbers.size()) throw Error("a morph target does not fit its mesh");
            for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] += weights[target] * change[i];
        }
        return numbers.empty() ? as_floats(accessor) : add_like(accessor, numbers);
    }

    std::size_t as_floats(std::size_t accessor) {
        if (!floats_.contains(accessor)) floats_[accessor] = add_like(accessor, file_.numbers(accessor));
        return floats_[accessor];
    }

    std::size_t add_like(std::size_t accessor, const std::vector<float>& numbers) {
        return file_.add_accessor(numbers, accessor_at(accessor).at("type"));
    }

    /// As children of the node, which take its mesh.
    void add_instances(Json& node, const Json& attributes) {
        const std::size_t count = accessor_at(attributes.front()).at("count");
        instance_count_ += std::min(count, most_instances + 1);
        if (instance_count_ > most_instances) {
            throw Error("it has more than the limit of " + std::to_string(most_instances) + " copies by " +
                        instancing);
        }
        std::vector<Json> copies(count, {{"name", node.value("name", "")}, {"mesh", node["mesh"]}});
        for (const std::string part : {"TRANSLATION", "ROTATION", "SCALE"}) {
            if (!attributes.contains(part)) continue;
            const std::vector<float> numbers = file_.numbers(attributes[part]);
            const std::size_t width = part == "ROTATION" ? 4 : 3;
            if (numbers.size() != count * width)
                throw Error("the " + part + " of its copies has a wrong size");
            for (std::size_t i = 0; i < numbers.size(); ++i)
                copies[i / width][snake_case(part)].push_back(numbers[i]);
        }
        for (Json& copy : copies) {
            node["children"].push_back(nodes_.size());
            nodes_.push_back(std::move(copy));
        }
        node.erase("mesh");
        node.erase("skin");
    }

    [[nodiscard]] const Json& accessor_at(std::size_t index) const {
        return file_.json.at("accessors").at(index);
    }

    GltfFile& file_;
    Json &nodes_, &meshes_;
    std::set<std::size_t> joints_;
    std::map<Json, std::size_t> plain_meshes_;
    std::map<std::size_t, std::size_t> floats_;
    std::size_t instance_count_ = 0;
};

bool is_gltf(const std::filesystem::path& path) {
    std::string start(5, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == "glTF\2" || snake_case(path.extension().string()) == ".gltf";
}

}  // namespace

std::optional<std::string> plain_gltf(const std::filesystem::path& path) {
    if (!is_gltf(path)) return {};
    try {
        GltfFile file(path);
        const Json version = file.json.at("asset").value("version", Json());
        if (!version.is_string() || !version.get<std::string>().starts_with('2')) return {};
        check_required_extensions(file.json);
        for (const char* unused : {"animations", "cameras", "extensions"}) file.json.erase(unused);
        choose_images(file.json);
        file.read_buffers();
        Simplifier(file).simplify();
        return file.as_glb();
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw Error("it is not valid glTF: " + std::string(cause.substr(cause.find("] ") + 2)));
    }
}

}  // namespace chicane::app
