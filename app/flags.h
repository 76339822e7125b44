#pragma once

#include "app/command_line.h"

#include <CLI/CLI.hpp>

namespace ductus {

// What several subcommands share.
CLI::Option* addText(CLI::App& app, const char* name, QString& text, const char* help);
CLI::Option* addRepeatable(CLI::App& app, const char* name, QStringList& texts, const char* help);
/// `names` gets the old name and the new one.
CLI::Option* addRenameFlag(CLI::App& app, QStringList& names, const char* help);
void addReadingFlags(CLI::App& app, Arguments& arguments);
void addSeedFlag(CLI::App& app, Arguments& arguments);
CLI::Option* addTasksFlag(CLI::App& app, Arguments& arguments);
void addTrainingFlags(CLI::App& app, Arguments& arguments);
CLI::Option* addDevelopmentFlag(CLI::App& app, Arguments& arguments);
CLI::Option* addOutputFlags(CLI::App& app, Arguments& arguments);
/// With only the flags that all subcommands have.
CLI::App& addBareSubcommand(CLI::App& app, Invocation& invocation, const char* name, const char* help,
                            decltype(Invocation::command) command);
/// With a SOURCE, and the flags that say how to read it.
CLI::App& addSubcommand(CLI::App& app, Invocation& invocation, const char* name, const char* help,
                        decltype(Invocation::command) command);
void addSelectionFlags(CLI::App& app, Arguments& arguments);
void addMaskFlag(CLI::App& app, Arguments& arguments);
void addLimitFlag(CLI::App& app, Arguments& arguments);

/// Those that read a corpus and need no run.
void addCorpusSubcommands(CLI::App& app, Invocation& invocation);
void addMapSubcommand(CLI::App& app, Invocation& invocation);
/// Those that change or copy a study.
void addEditSubcommands(CLI::App& app, Invocation& invocation);
/// Those that make, score or show runs.
void addResultSubcommands(CLI::App& app, Invocation& invocation);
void addAttributeSubcommand(CLI::App& app, Invocation& invocation);
void addBlindSubcommand(CLI::App& app, Invocation& invocation);

} // namespace ductus
