#pragma once

#include "core/report/export/shared_task_export.h"

namespace ductus {

/// What the GxG and PAN 2011 writers share: ids, refusals, and the check of what was written.
class ExportFiles {
public:
    /// Relative paths of the files that hold documents, with their documents.
    using Layout = QMap<QString, Selection>;

    ExportFiles(const SharedTaskExport& exported, QString formatTitle, Layout layout);

    const Layout& layout() const { return m_layout; }
    QString id(int document) const { return m_ids[document]; }
    /// The text between the line breaks that frame it. Throws Error if it holds `markup`.
    QString body(int document, const QRegularExpression& markup) const;
    /// As ` name="value"`. Throws Error if no quotation marks can hold the value.
    QString attribute(int document, const QString& name, const QString& value) const;
    Error refusal(int document, const QString& cause) const;

    void add(const QString& path, const QString& text) { m_texts[path] += text; }
    void note(const QString& sentence) { m_notes.append(sentence); }

    /// Writes the files, reads them back, and returns the notes.
    QStringList finish(const QDir& folder, const Job& job);

private:
    void chooseIds();
    /// For each document that was read back, the one that it was written from.
    std::vector<int> originalsOf(const Corpus& copy) const;
    void compareTasks(const Corpus& copy, const std::vector<int>& originals);

    const SharedTaskExport& m_exported;
    QString m_formatTitle;
    Layout m_layout;
    QHash<int, QString> m_ids;
    QMap<QString, QString> m_texts;
    QStringList m_notes;
};

} // namespace ductus
