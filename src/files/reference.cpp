#include "files/reference.hpp"

#include <algorithm>

#include "files/scenario.hpp"
#include "files/spelling.hpp"
#include "vehicle/overloaded.hpp"
#include "vehicle/settings/ranges.hpp"

namespace chicane {

namespace {

using namespace detail;

std::string default_of(const Field& field) {
    if (!field.fallback.empty()) return std::string(field.fallback);
    return std::visit(Overloaded{
                          [](const auto&) { return std::string(); },
                          [](bool* value) { return std::string(*value ? "true" : "false"); },
                          [](int* value) { return shown(*value); },
                          [](float* value) { return shown(*value); },
                          [](double* value) { return shown(*value); },
                          [](std::string* value) { return *value; },
                          [](Vec3* v) { return shown(v->x) + ", " + shown(v->y) + ", " + shown(v->z); },
                          [](std::array<double, 2>* v) { return shown((*v)[0]) + ", " + shown((*v)[1]); },
                          [](const Choice& choice) { return std::string(choice.words[*choice.index]); },
                      },
                      field.value);
}

std::string values_of(const Field& field) {
    if (const auto* choice = std::get_if<Choice>(&field.value)) return listed(choice->words);
    if (std::holds_alternative<std::string*>(field.value)) return "text";
    if (std::holds_alternative<Strength>(field.value)) return "true, false or 0 to 1";
    if (field.range.min == field.range.max) return "true or false";
    std::string range = shown(field.range.min) + " to " + shown(field.range.max);
    return field.unit.empty() ? range : range.append(" ").append(field.unit);
}

/// A table of the file is a section. Tables inside it are dotted keys, and are written out only once.
class Reference final : public FieldVisitor {
public:
    explicit Reference(const std::string& kind) {
        text_ = "# Keys of a " + kind + " file\n\nMade by `chicane keys " + kind +
                "` from the keys' declarations. Every key may be left out.\n";
        start_section("Before any table");
    }

    void field(const Field& field) override {
        if (repeated_) return;
        text_.append("| `").append(inner_).append(field.key).append("` | ").append(values_of(field));
        text_.append(" | ").append(default_of(field)).append(" | ").append(field.help).append(" |\n");
    }

    void enter(std::string_view key, int index) override {
        const std::string name(key);
        if (++depth_ == 1) return start_section(index < 0 ? "`[" + name + "]`" : "`[[" + name + "]]`");
        inner_ = name + ".";
        repeated_ = std::ranges::find(written_, name) != written_.end();
        if (repeated_) text_ += "| `" + name + ".*` | | | As above. |\n";
        written_.push_back(name);
    }

    void leave() override {
        --depth_;
        inner_.clear();
        repeated_ = false;
    }

    int count(std::string_view /*key*/, int /*present*/, int /*most*/) override { return 1; }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void start_section(const std::string& title) {
        text_ += "\n## " + title + "\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
    }

    std::string text_, inner_;
    std::vector<std::string> written_;
    int depth_ = 0;
    bool repeated_ = false;
};

template <class Settings>
std::string reference_of(const std::string& kind) {
    Reference reference(kind);
    Settings defaults;
    describe(reference, defaults);
    return reference.text();
}

}  // namespace

std::string car_reference() {
    return reference_of<CarSettings>("car");
}

std::string scenario_reference() {
    return reference_of<Scenario>("scenario");
}

}  // namespace chicane
