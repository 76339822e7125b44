#pragma once

#include "core/paper/exhibits.h"
#include "core/paper/paper_style.h"
#include "ui/figures/canvas.h"

#include <memory>

namespace ductus {

/// The exhibit's table with its note, laid out as its LaTeX is. The exhibit must outlive the canvas.
std::unique_ptr<Canvas> drawTableForPrint(const Exhibit& exhibit, const PaperStyle& style);

} // namespace ductus
