#pragma once

#include "core/paper/pins.h"
#include "core/paper/standard_report.h"

#include <QSizeF>

namespace ductus {

/// What one export holds, before it is put into any format.
struct Report {
    struct Section {
        QString title; ///< Empty for pins, which are one section.
        QString text;
        std::vector<Exhibit> exhibits;
    };

    QString title;
    QString notice;
    QString origin; ///< A sentence on the corpus's hash and the version.
    std::vector<Section> sections;
    PaperStyle style;
    Language language = Language::English;
    QJsonObject manifest;
    std::optional<StandardReport> overview; ///< What the sections were worded from, unless they are pins.

    std::vector<const Exhibit*> exhibits() const;
    /// Names the pins that are kept only in another language; empty if there are none.
    QString languageWarning() const;
};

struct ReportRequest {
    PaperStyle style;
    ReportFocus focus;
    bool masked = true; ///< Without e-mail addresses and phone numbers.
    Language language = Language::English;
};

/// The pins among `annotations`, or if there are none an overview of `runs`.
Report reportOf(const Corpus& corpus, const Runs& runs, const Annotations& annotations,
                const ReportRequest& request, const Job& job);

/// The exhibit's figure as it is printed: its title is its caption, and is left out unless the style wants it.
Figure printedFigure(const Exhibit& exhibit, const PaperStyle& style);
/// The table's note, and what its headings mean, since paper has no tooltips.
QString printedNote(const Table& table);
/// The caption with a full stop.
QString printedCaption(const Exhibit& exhibit);
/// Whether the column is set to the right.
bool isNumberColumn(const Table& table, int column);

/// A figure's files, and its size in centimetres.
struct DrawnFigure {
    QByteArray pdf;
    QByteArray svg;
    QByteArray png;
    QSizeF size;
};

/// By the exhibit's name.
using DrawnFigures = QMap<QString, DrawnFigure>;

} // namespace ductus
