#include "import/import.hpp"

#include <iostream>

#include "commands/commands.hpp"
#include "commands/outputs.hpp"

namespace chicane::app {

void run_import(const ImportOptions& options) {
    const importer::ImportedCar car = importer::import_car(options.file, {options.car, options.assets});
    Inputs inputs;
    inputs.add_car(options.file, car.settings);
    check_outputs({{"--out", options.out, FileKind::car}}, inputs);
    importer::write_imported(options.out, car, options.file);
    std::cout << car.report() << "Wrote \"" << car.settings.name << "\" to " << options.out.string() << '\n';
}

}  // namespace chicane::app
