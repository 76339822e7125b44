#pragma once

#include "ui/shell/study_dialogs.h"

#include <QWidget>

namespace ductus {

/// The ways in: a folder, a file, a sample or something recent.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(StudyDialogs& dialogs);
};

} // namespace ductus
