#pragma once

#include "core/report/blocks/translation.h"
#include "ui/session/jobs.h"

class QWidget;

namespace ductus {

class Workspace;

/// Copies and exports figures and tables, in the language of exports.
class BlockActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `view`.
    BlockActions(Workspace& workspace, QWidget* view);

    void copy(const ShownBlock& shown);
    /// Asks which of its numbers to pin as a macro.
    void pinNumber(const ShownBlock& shown, int suggested = 0);
    void exportToFile(const ShownBlock& shown);

private:
    /// Calls `then` at once if the block is shown in that language, and otherwise once it is made again.
    void inExportLanguage(const ShownBlock& shown, const std::function<void(const Block&)>& then);

    Workspace& m_workspace;
    QWidget* m_view;
    Worker m_translating;
};

} // namespace ductus
