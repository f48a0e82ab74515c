#include "models/materials.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "chicane/error.hpp"
#include "models/image_file.hpp"
#include "models/linked_file.hpp"

namespace chicane::app {

namespace {

namespace fs = std::filesystem;

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T otherwise) {
    material.Get(key, type, index, otherwise);
    return otherwise;
}

Image read_image(const aiScene& scene, const std::string& name, const fs::path& model) {
    if (const aiTexture* inside = scene.GetEmbeddedTexture(name.c_str())) {
        return decode_image({reinterpret_cast<const std::uint8_t*>(inside->pcData), inside->mWidth});
    }
    const std::string file = read_linked_file(name, model);
    return decode_image({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
}

/// assimp gives glTF's transform about the middle of an image whose v runs up; this undoes that.
std::array<float, 6> texture_transform(const aiUVTransform& given) {
    const float cosine = std::cos(-given.mRotation), sine = std::sin(-given.mRotation);
    const aiVector2D scale = given.mScaling;
    const float u = given.mTranslation.x - scale.x / 2 * (1 + sine - cosine);
    const float v = scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - given.mTranslation.y;
    return {scale.x * cosine, scale.y * sine, u, -scale.x * sine, scale.y * cosine, v};
}

Material finish_of(const aiMaterial& source) {
    float roughness = property(source, AI_MATKEY_ROUGHNESS_FACTOR, 0.6f);
    float metal = property(source, AI_MATKEY_METALLIC_FACTOR, 0.0f);
    // Such a texture is not read, and its factors alone would make everything rough metal.
    if (source.GetTextureCount(aiTextureType_METALNESS) > 0) roughness *= 0.5f, metal *= 0.2f;
    const float smoothness = std::clamp(1 - roughness, 0.0f, 1.0f);
    const float gloss = std::max(smoothness * smoothness, property(source, AI_MATKEY_CLEARCOAT_FACTOR, 0.0f));
    // The renderer's rough metal mirrors next to nothing, and would be black.
    return material(0, std::min(gloss, 1.0f), std::clamp(metal, 0.0f, 1.0f) * 0.7f * smoothness);
}

Skin skin_of(const aiMaterial& source) {
    const std::string mode = property(source, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
    Skin skin{.opacity = mode == "OPAQUE" ? 1 : property(source, AI_MATKEY_OPACITY, 1.0f),
              .cutoff = property(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f)};
    skin.opacity *= 1 - 0.6f * property(source, AI_MATKEY_TRANSMISSION_FACTOR, 0.0f);
    if (mode == "MASK") {
        skin.alpha = Skin::Alpha::cut_out;
    } else if (mode == "BLEND" || skin.opacity < 1) {
        skin.alpha = Skin::Alpha::blended;
    }
    return skin;
}

Skin::Wrap wrap_of(int mode) {
    if (mode == aiTextureMapMode_Mirror) return Skin::Wrap::mirror;
    return mode == aiTextureMapMode_Clamp ? Skin::Wrap::clamp : Skin::Wrap::repeat;
}

}  // namespace

std::vector<ModelMaterial> read_materials(const aiScene& scene, const fs::path& model) {
    constexpr int gl_nearest = 0x2600;
    constexpr aiTextureType base = aiTextureType_DIFFUSE;
    std::map<std::string, std::shared_ptr<const Image>> images;
    std::vector<ModelMaterial> materials;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        const aiColor4D colour = property(*source, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1));
        ModelMaterial& read = materials.emplace_back(ModelMaterial{
            source->GetName().C_Str(), {colour.r, colour.g, colour.b}, finish_of(*source), skin_of(*source)});
        const std::string name = property(*source, AI_MATKEY_TEXTURE(base, 0), aiString()).C_Str();
        if (name.empty()) continue;
        const auto [image, is_new] = images.try_emplace(name);
        try {
            if (is_new) image->second = std::make_shared<Image>(read_image(scene, name, model));
        } catch (const Error& error) {
            std::cerr << "chicane: " << model.string() << ": drawn without the texture " << name << ": "
                      << error.what() << '\n';
        }
        read.skin.image = image->second;
        read.skin.wrap = {wrap_of(property(*source, AI_MATKEY_MAPPINGMODE_U(base, 0), 0)),
                          wrap_of(property(*source, AI_MATKEY_MAPPINGMODE_V(base, 0), 0))};
        read.skin.sharp_texels =
            property(*source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(base, 0), 0) == gl_nearest;
        read.texture_channel = property(*source, AI_MATKEY_UVWSRC(base, 0), 0);
        read.texture_transform =
            texture_transform(property(*source, AI_MATKEY_UVTRANSFORM(base, 0), aiUVTransform()));
    }
    return materials;
}

}  // namespace chicane::app
