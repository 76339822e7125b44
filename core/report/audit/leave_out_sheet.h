#pragma once

#include "core/experiment/leave_out.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

/// Scores before and after, side by side. `what` names the documents that were left out.
Sheet leaveOutSheet(const Corpus& corpus, const LeaveOut& left, const QString& what);

/// "leave_out".
QJsonObject leaveOutJson(const Corpus& corpus, const LeaveOut& left);

} // namespace ductus
