// The ways in which glTF can store one triangle, each against what its specification says is shown.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/models/gltf.hpp"
#include "chicane/error.hpp"
#include "chicane/vector_math.hpp"
#include "models/model_file.hpp"
#include "models/own_level.hpp"
#include "support/scratch.hpp"

namespace chicane::app {
namespace {

using Json = nlohmann::json;
using Corners = std::vector<Vec3>;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int signed_byte = 5120, unsigned_byte = 5121, signed_short = 5122, unsigned_short = 5123,
              real = 5126;

const Corners triangle{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
const std::string lfs_pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1000\n";

Corners moved(Corners corners, const Vec3& by) {
    for (Vec3& corner : corners) corner += by;
    return corners;
}

struct GltfFeatures : testing::Test {
    GltfFeatures() { attributes()["POSITION"] = floats("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 0, 1}); }

    Json& primitive() { return file["meshes"][0]["primitives"][0]; }
    Json& attributes() { return primitive()["attributes"]; }

    template <class Number>
    std::size_t view(const std::vector<Number>& numbers, int stride = 0) {
        const std::size_t size = numbers.size() * sizeof(Number);
        Json& views = file["bufferViews"];
        views.push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", size}});
        if (stride > 0) views.back()["byteStride"] = stride;
        buffer.append(reinterpret_cast<const char*>(numbers.data()), size);
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return views.size() - 1;
    }

    std::size_t accessor(const char* type, int count, int component, const Json& more) {
        file["accessors"].push_back({{"type", type}, {"count", count}, {"componentType", component}});
        file["accessors"].back().update(more);
        return file["accessors"].size() - 1;
    }

    std::size_t floats(const char* type, int count, const std::vector<float>& numbers) {
        return accessor(type, count, real, {{"bufferView", view(numbers)}});
    }

    std::size_t normalized(const char* type, int count, int component, std::size_t in_view) {
        return accessor(type, count, component, {{"bufferView", in_view}, {"normalized", true}});
    }

    void add_node(const Json& node) {
        file["scenes"][0]["nodes"].push_back(file["nodes"].size());
        file["nodes"].push_back(node);
    }

    void require(const char* extension) {
        file["extensionsUsed"] = file["extensionsRequired"] = Json::array({extension});
    }

    void add_texture(const Json& texture) {
        scratch.write("skin.png", test::red_over_blue(test::ImageKind::png));
        scratch.write("skin.ktx2", "\xABKTX 20\xBB\r\n\x1A\n");
        file["images"] = R"([{"uri": "skin.png"}, {"uri": "skin.ktx2"}])"_json;
        file["textures"] = Json::array({texture});
        file["materials"] = R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])"_json;
        primitive()["material"] = 0;
    }

    std::filesystem::path written() {
        file["buffers"] = {{{"uri", "the%20data.bin"}, {"byteLength", buffer.size()}}};
        scratch.write("the data.bin", buffer);
        return scratch.write("model.gltf", file.dump());
    }

    std::string warnings_of_reading(const std::filesystem::path& path) {
        testing::internal::CaptureStderr();
        EXPECT_EQ(read_model_file(path).parts.size(), 1);
        return testing::internal::GetCapturedStderr();
    }

    /// One part for each list of corners.
    void expect_shown(const std::vector<Corners>& parts) {
        const ModelFile model = read_model_file(written());
        ASSERT_EQ(model.parts.size(), parts.size());
        for (std::size_t part = 0; part < parts.size(); ++part) {
            for (std::size_t i = 0; i < 3; ++i) {
                const Vec3 at = model.parts[part].mesh.vertices.at(i).position;
                EXPECT_LT(length(at - parts[part][i]), 1e-3)
                    << part << ": " << at.x << " " << at.y << " " << at.z;
            }
        }
    }

    void expect_refusal(const std::filesystem::path& path, const std::string& words) {
        EXPECT_THAT([&] { (void)read_model_file(path); },
                    ThrowsMessage<Error>(AllOf(HasSubstr(path.filename().string()), HasSubstr(words))));
    }

    Json file = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})"_json;
    std::string buffer;
    test::Scratch scratch;
};

TEST_F(GltfFeatures, LightsCamerasAndAnimationsNeverStopAFile) {
    require("KHR_lights_punctual");
    file["extensions"]["KHR_lights_punctual"]["lights"] = R"([{"type": "point"}, {"type": "point"}])"_json;
    const Json camera = R"({"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}})"_json;
    file["cameras"] = {camera, camera};
    file["animations"] =
        R"([{"channels": [{"sampler": 0, "target": {"path": "pointer"}}], "samplers": [{}]}])"_json;
    for (const int i : {0, 1}) {
        add_node({{"name", "Light"}, {"extensions", {{"KHR_lights_punctual", {{"light", i}}}}}});
        add_node({{"name", "Camera"}, {"camera", i}});
    }
    expect_shown({triangle});
}

TEST_F(GltfFeatures, QuantizedPositionsAreTheTrueOnes) {
    require("KHR_mesh_quantization");
    file["nodes"][0]["scale"] = {0.001, 0.001, 0.001};
    const std::size_t shorts = view<std::int16_t>({0, 0, 0, 9, -1000, 0, 0, 9, 0, 0, 2000, 9}, 8);
    attributes()["POSITION"] = accessor("VEC3", 3, signed_short, {{"bufferView", shorts}});
    expect_shown({{{0, 0, 0}, {-1, 0, 0}, {0, 0, 2}}});

    file["nodes"][0].erase("scale");
    const std::size_t bytes = view<std::int8_t>({0, 0, 0, 9, -128, 0, 0, 9, 0, 0, 127, 9}, 4);
    attributes()["POSITION"] = normalized("VEC3", 3, signed_byte, bytes);
    expect_shown({{{0, 0, 0}, {-1, 0, 0}, {0, 0, 1}}});
}

TEST_F(GltfFeatures, NormalizedTextureCoordinatesNormalsAndColoursAreFractions) {
    attributes()["NORMAL"] =
        normalized("VEC3", 3, signed_byte, view<std::int8_t>({0, 127, 0, 0, 0, -127, 0, 0, 0, 127, 0, 0}, 4));
    attributes()["COLOR_0"] =
        normalized("VEC3", 3, unsigned_byte, view<std::uint8_t>({0, 0, 0, 0, 255, 0, 255, 0, 0, 0, 0, 0}, 4));
    for (const std::size_t places :
         {normalized("VEC2", 3, unsigned_short, view<std::uint16_t>({0, 0, 65535, 13107, 0, 0})),
          normalized("VEC2", 3, unsigned_byte,
                     view<std::uint8_t>({0, 0, 9, 9, 255, 51, 9, 9, 0, 0, 9, 9}, 4))}) {
        attributes()["TEXCOORD_0"] = places;
        const ModelFile::Part part = read_model_file(written()).parts.at(0);
        EXPECT_NEAR(part.texture_places[1][0], 1, 1e-6);
        EXPECT_NEAR(part.texture_places[1][1], 0.2, 1e-6);
        EXPECT_NEAR(part.mesh.vertices[1].normal.y, -1, 1e-6);
        EXPECT_EQ(part.mesh.vertices[1].material.blue, 255);
        EXPECT_EQ(part.mesh.vertices[1].material.green, 0);
    }
}

TEST_F(GltfFeatures, ASparseAccessorChangesItsBaseOrZeros) {
    const Json sparse{
        {"count", 2},
        {"indices", {{"bufferView", view<std::uint8_t>({1, 2})}, {"componentType", unsigned_byte}}},
        {"values", {{"bufferView", view<float>({3, 0, 0, 0, 4, 0})}}}};
    file["accessors"][0]["sparse"] = sparse;
    expect_shown({{{0, 0, 0}, {3, 0, 0}, {0, 4, 0}}});
    file["accessors"][0].erase("bufferView");
    expect_shown({{{0, 0, 0}, {3, 0, 0}, {0, 4, 0}}});
    file["accessors"][0]["count"] = 2;
    expect_refusal(written(), "past its end");
}

TEST_F(GltfFeatures, MorphTargetsHaveTheWeightsOfTheMeshOrOfItsNode) {
    primitive()["targets"] = {{{"POSITION", floats("VEC3", 3, {0, 2, 0, 0, 2, 0, 0, 2, 0})}}};
    expect_shown({triangle});
    file["meshes"][0]["weights"] = {0.5};
    add_node({{"mesh", 0}, {"weights", {2}}});
    expect_shown({moved(triangle, {0, 1, 0}), moved(triangle, {0, 4, 0})});
}

TEST_F(GltfFeatures, EachVertexStandsWhereItsJointsPutIt) {
    file["nodes"][0].update({{"skin", 0}, {"name", "bone"}, {"translation", {99, 99, 99}}});
    add_node({{"name", "bone"}, {"translation", {0, 3, 0}}, {"children", {2}}});
    file["nodes"].push_back({{"name", "bone"}, {"translation", {7, 0, 0}}});
    file["skins"] = {{{"joints", {1, 2}}}};
    const std::size_t joints = view<std::uint8_t>({1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0});
    attributes()["JOINTS_0"] = accessor("VEC4", 3, unsigned_byte, {{"bufferView", joints}});
    attributes()["WEIGHTS_0"] =
        normalized("VEC4", 3, unsigned_byte, view<std::uint8_t>({255, 0, 0, 0, 255, 0, 0, 0, 204, 51, 0, 0}));
    expect_shown({{{7, 3, 0}, {1, 3, 0}, {1.4f, 3, 1}}});

    file["skins"][0]["inverseBindMatrices"] =
        floats("MAT4", 2, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,  0, 0, 1,  //
                           1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, 0, 0, 1});
    const Corners posed{{5, 3, 0}, {1, 3, 0}, {1, 3, 1}};
    expect_shown({posed});

    add_node({{"translation", {0, 0, 10}}});
    add_node({{"translation", {0, 0, 10}}});
    add_node({{"mesh", 0}, {"skin", 1}});
    file["skins"].push_back({{"joints", {3, 4}}});
    expect_shown({posed, moved(triangle, {0, 0, 10})});
}

TEST_F(GltfFeatures, EveryInstanceIsShownInsideItsNode) {
    require("EXT_mesh_gpu_instancing");
    file["nodes"][0]["translation"] = {0, 5, 0};
    const std::size_t turns = view<std::int16_t>({0, 0, 0, 32767, 0, 32767, 0, 0});
    file["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", floats("VEC3", 2, {10, 0, 0, 20, 0, 0})},
        {"ROTATION", normalized("VEC4", 2, signed_short, turns)},
        {"SCALE", floats("VEC3", 2, {1, 1, 1, 50, 1, 50})}};
    expect_shown({moved(triangle, {10, 5, 0}), {{20, 5, 0}, {-30, 5, 0}, {20, 5, -50}}});
    EXPECT_NEAR(load_level(written(), {.start = {10, 9, -10}}).spawns.at(0).pose.position.y, 5, 0.2)
        << "as a level, the second copy is ground";
}

TEST_F(GltfFeatures, ANodeThatIsNotVisibleIsLeftOut) {
    require("KHR_node_visibility");
    add_node(R"({"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}})"_json);
    expect_shown({triangle});
}

TEST_F(GltfFeatures, AKtxTextureGivesWayToItsPngOrIsNamed) {
    file["extensionsUsed"] = Json::array({"KHR_texture_basisu"});
    add_texture(R"({"source": 0, "extensions": {"KHR_texture_basisu": {"source": 1}}})"_json);
    const ModelFile model = read_model_file(written());
    ASSERT_NE(model.skins.at(model.parts.at(0).skin).image, nullptr);
    EXPECT_EQ(model.skins[model.parts[0].skin].image->pixels.front(), 255);

    require("KHR_texture_basisu");
    file["textures"][0].erase("source");
    EXPECT_THAT(warnings_of_reading(written()), HasSubstr("skin.ktx2: a KTX image"));
}

TEST_F(GltfFeatures, ATextureTransformMayChooseOtherCoordinates) {
    require("KHR_texture_transform");
    add_texture({{"source", 0}});
    attributes()["TEXCOORD_0"] = floats("VEC2", 3, {0, 0, 0, 0, 0, 0});
    attributes()["TEXCOORD_1"] = floats("VEC2", 3, {0.25f, 0, 0, 0, 0, 0});
    file["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
        R"({"KHR_texture_transform": {"texCoord": 1}})"_json;
    EXPECT_NEAR(read_model_file(written()).parts.at(0).texture_places[0][0], 0.25, 1e-6);
}

TEST_F(GltfFeatures, AnExtensionThatTheShapeNeedsIsRefusedByName) {
    for (const char* name : {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "ACME_bent_space"}) {
        require(name);
        expect_refusal(written(), name);
    }
    require("KHR_materials_sheen");
    primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", 0}};
    expect_shown({triangle});
    file["accessors"][0].erase("bufferView");
    expect_refusal(written(), "KHR_draco_mesh_compression");
}

TEST_F(GltfFeatures, AGitLfsPointerIsNamedAsAModelABufferOrATexture) {
    for (const char* name : {"car.glb", "car.gltf", "car.fbx", "car.obj"})
        expect_refusal(scratch.write(name, lfs_pointer), "Git LFS pointer");
    add_texture({{"source", 0}});
    const std::filesystem::path path = written();
    scratch.write("skin.png", lfs_pointer);
    EXPECT_THAT(warnings_of_reading(path), HasSubstr("skin.png: this is a Git LFS pointer"));
    scratch.write("the data.bin", lfs_pointer);
    expect_refusal(path, "the data.bin: this is a Git LFS pointer");
}

TEST_F(GltfFeatures, AByteOrderMarkOrANameInAnOldCodePageDoesNoHarm) {
    file["nodes"][0]["name"] = "T?r";
    std::string text = test::text_of(written());
    text[text.find('?')] = '\xFC';
    EXPECT_EQ(read_model_file(scratch.write("edited.gltf", "\xEF\xBB\xBF" + text)).parts.size(), 1);
}

TEST_F(GltfFeatures, ADamagedFileIsRefusedWithTheCause) {
    expect_refusal(scratch.write("edited.gltf", "{\n\"asset\": {},\n}"), "line 3");
    expect_refusal(scratch.write("short.glb", std::string("glTF\2\0\0\0\0\1\0\0\0\1\0\0JSON{}", 22)),
                   "cut short");
    const std::filesystem::path path = written();
    scratch.write("the data.bin", buffer.substr(0, 20));
    expect_refusal(path, "cut short");
    file["accessors"][0]["count"] = 6;
    expect_refusal(written(), "past the end");
    file["accessors"][0]["count"] = -3;
    expect_refusal(written(), "out of range");
    file["nodes"][0]["mesh"] = 7;
    expect_refusal(written(), "not valid glTF");
}

}  // namespace
}  // namespace chicane::app
