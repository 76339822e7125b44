#pragma once

#include "core/report/blocks/display_names.h"
#include "core/study/study.h"

#include <QWidget>

namespace ductus {

class ArrangementList;

/// The names, order and colours of a study's classes, genres, systems and tasks.
class NamesEditor : public QWidget {
    Q_OBJECT

public:
    NamesEditor();

    void showNames(const Study& study, const DisplayNames& names);

signals:
    void changed(const ductus::DisplayNames& names);

private:
    ArrangementList* addList(const QString& title, Arrangement DisplayNames::*kind);

    DisplayNames m_names;
    ArrangementList* m_classes = nullptr;
    ArrangementList* m_genres = nullptr;
    ArrangementList* m_systems = nullptr;
    ArrangementList* m_tasks = nullptr;
};

} // namespace ductus
