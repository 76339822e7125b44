#pragma once

#include "core/report/blocks/link.h"

#include <QObject>

namespace ductus {

/// What one part of the window asks of another that it does not know.
class Requests : public QObject {
    Q_OBJECT
public:
    /// Shows the documents behind a number.
    void openLink(const Link& link) { emit linkOpened(link); }

signals:
    void linkOpened(const ductus::Link& link);
    void keyWordsWanted(const ductus::Link& link);
    void leavingOutWanted(const ductus::Link& link);
    void importWanted();
};

} // namespace ductus
