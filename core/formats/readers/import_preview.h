#pragma once

#include "core/formats/readers/table_columns.h"

namespace ductus {

/// What a source would become with some options. It holds no corpus, so it is cheap to keep.
struct ImportPreview {
    QString format; ///< Empty if it is not known yet.
    DocumentUnit unit = DocumentUnit::Other;
    bool isRawMail = false;
    QStringList columns; ///< What may play a part.
    Roles recognised;    ///< What plays each part.
    QStringList groupedBy;
    TableColumns table;
    QString language;
    std::optional<Error> error;

    QString summary;
    QString tasks;
    QString reading;
    std::vector<Warning> warnings;
    QStringList headings;
    std::vector<QStringList> rows;                ///< The first documents of each set.
    std::vector<std::pair<QString, int>> senders; ///< In raw mail, with their messages; the busiest first.
};

/// Bad input is part of the answer and is not thrown.
ImportPreview previewImport(const QString& path, const ReadOptions& options, const Job& job);

} // namespace ductus
