#pragma once

#include "core/corpus/contact_mask.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

#include <set>

namespace ductus {

/// A figure or table with its links, as a study stores it.
QJsonObject blockJson(Block block);
/// Unknown keys are skipped and missing ones take their defaults. Throws Error for a kind of plot, marker
/// or scale that only a later version knows.
Block blockFromJson(const QJsonObject& json);

/// The block with no e-mail address or phone number in anything that it shows.
Block withBlockMasked(Block block, const ContactMask& mask);
Sheet withSheetMasked(Sheet sheet, const ContactMask& mask);
void forEachLink(Block& block, const std::function<void(Link&)>& visit);
/// The system and task of every run that its links name.
std::set<std::pair<QString, QString>> linkedRuns(Block block);

} // namespace ductus
