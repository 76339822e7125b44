#pragma once

#include "core/report/blocks/arrangement.h"

namespace ductus {

/// The names, order and colours that a study gives its systems, classes, genres and tasks wherever they are
/// shown. Ids, links, filters and JSON keep the names that they have in the study.
struct DisplayNames {
    Arrangement systems;
    Arrangement classes;
    Arrangement genres;
    Arrangement tasks;

    /// The same order, under the study's own names.
    DisplayNames orderOnly() const;

    bool operator==(const DisplayNames&) const = default;
};

/// What sheets are worded with on this thread while it lives. The names must outlive it.
class DisplayScope {
public:
    explicit DisplayScope(const DisplayNames& names);
    ~DisplayScope();
    Q_DISABLE_COPY_MOVE(DisplayScope)

private:
    const DisplayNames* m_outer;
};

/// Empty outside a DisplayScope.
const DisplayNames& displayNames();

QString shownSystem(const QString& system);
QString shownClass(const QString& label);
QString shownGenre(const QString& genre);
QStringList shownClasses(QStringList labels);
QStringList shownGenres(QStringList genres);

} // namespace ductus
