#pragma once

#include "ui/shell/study_dialogs.h"

#include <QScrollArea>

namespace ductus {

/// The ways in: a sample, a published corpus, the user's own, or something recent.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(StudyDialogs& dialogs);
};

} // namespace ductus
