#pragma once

#include "core/report/blocks/link.h"
#include "core/report/blocks/sheet.h"

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace ductus {

// The parts of a sheet that only the window shows.

using LinkHandler = std::function<void(const Link&)>;

/// A row of large numbers, each of which opens its documents, and has a menu to pin it.
QWidget* tileRow(const std::vector<Tile>& tiles, const LinkHandler& open,
                 const std::function<void(int tile)>& pin);

/// Findings, each with a button for its documents and one for its next step.
QWidget* stepsCard(const QString& title, const std::vector<Step>& steps, const LinkHandler& open,
                   const std::function<void(const Step&)>& take);

QWidget* cautionsCard(const std::vector<Link>& cautions, const LinkHandler& open);

} // namespace ductus
