#pragma once

#include <QJsonObject>
#include <QStringList>

namespace ductus {

/// What a sheet answers, in a form that a study can store and ask again; see core/questions.
struct Question {
    QString kind; ///< Empty if it cannot be asked again.
    QString system;
    QStringList tasks; ///< Empty for all.
    QJsonObject options;

    bool isSet() const { return !kind.isEmpty(); }
    QString option(const char* name) const { return options[QLatin1String(name)].toString(); }

    bool operator==(const Question&) const = default;
};

} // namespace ductus
