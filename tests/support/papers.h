#pragma once

#include "core/paper/report.h"

namespace ductus {

/// The sheets of the overview that `report` writes.
std::vector<Sheet> overviewOf(const Corpus& corpus, const Runs& runs, const ReportFocus& focus = {});
/// The first with that title. Throws if there is none.
Sheet sheetTitled(const std::vector<Sheet>& sheets, const QString& title);

void applyAll(Study& study, const std::vector<Edit>& edits);
/// Pins blocks that no question gives.
void pinBlocks(Study& study, const std::vector<Block>& blocks);
/// As the Pin button does, for the figure or else the table with that id; with `number`, for the number with
/// that key. Returns the last pin.
Pin pinAnswer(Study& study, const Question& question, const QString& id, const QString& number = {});
std::vector<Exhibit> exhibitsOf(const Study& study);

} // namespace ductus
