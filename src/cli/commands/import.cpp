#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "operations/file_import.hpp"

namespace sudte::cli {
namespace {

struct ImportOptions {
  store::Location location;
  ScopeChoice scope;
  std::vector<std::filesystem::path> paths;
  bool prints_all = false;
};

void import_paths(const ImportOptions& options) {
  const auto db = open_database(options.location);
  const operations::AccountScope owner{chosen_account(*db, options.scope.account), chosen_scope(*db, options.scope)};
  const SystemClock clock;
  operations::Progress progress(clock);
  operations::ImportCounts counts =
      operations::import_files(*db, owner, options.paths, options.prints_all, clock, progress);
  Json summary;
  for (const std::string_view name : engine::kImportResultName.all) {
    summary.add(name, counts[engine::kImportResultName.parse(name).value()]);
  }
  progress.print(summary.dump());
}

}  // namespace

void add_import(CLI::App& program) {
  const auto options = std::make_shared<ImportOptions>();
  CLI::App& command = *program.add_subcommand(
      "import", "Take in suppliers' DTE files, and the account's own from other software. It works while serving");
  command.footer("A file that is refused does not stop the others. Importing a file twice changes nothing.");
  add_storage_options(command, options->location);
  add_scope_options(command, options->scope);
  command.add_flag("--all", options->prints_all, "Print a line for every document, not only for those with a remark");
  command.add_option("paths", options->paths, "JSON files, zips of them, or folders")
      ->type_name("FILE_OR_FOLDER")
      ->required();
  command.callback([options] { import_paths(*options); });
}

}  // namespace sudte::cli
