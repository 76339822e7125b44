#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

class QJsonObject;

namespace ductus {

/// How a corpus was read from its files, so that its user can check every choice that was made.
struct ReadingLog {
    struct Table {
        QString file;
        QString syntax; ///< The delimiter, "json" or "xlsx".
        QString sheet;
        int headerLine = 0; ///< 0 if there is no header.
        QString text;
        QString id; ///< Empty if the rows are numbered.
    };

    std::vector<Table> tables;
    /// For text files: "folders", "names", "metadata" or "headers"; empty if nothing labels them.
    QString labelsFrom;
    QString genre;
    QString split;
    QString encoding; ///< Of the files that are not UTF-8, if one was chosen.
    QStringList labelFiles;
    QStringList skippedFiles; ///< The first hundred.
    int skipped = 0;
    int sampleWords = 0; ///< If files were cut into samples, which then have the attribute `work`.
    QMap<QString, QString> classNames; ///< By the numbers that the files have for them.
};

QJsonObject toJson(const ReadingLog& log);
ReadingLog readingLogFrom(const QJsonObject& json);

} // namespace ductus
