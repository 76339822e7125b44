#pragma once

#include "core/paper/exhibits.h"
#include "core/paper/standard_report.h"

#include <QSizeF>

namespace ductus {

/// What one export holds, before it is put into any format.
struct Report {
    struct Section {
        QString title; ///< Empty for pins, which are one section.
        QString text;
        std::vector<Exhibit> exhibits;
        bool isAppendix = false;
    };

    QString title;
    QString notice;
    QString origin; ///< A sentence on the corpus's hash and the version.
    std::vector<Section> sections;
    PaperStyle style;
    Language language = Language::English;
    QJsonObject manifest;
    QStringList pinNames;             ///< In an overview, those of the study's pins, whose files are to stay.
    std::vector<PinRequest> overview; ///< The way to pin its exhibits, unless they are pins.

    std::vector<const Exhibit*> exhibits() const;
    /// The same, each followed by its panels.
    std::vector<const Exhibit*> exhibitsAndPanels() const;
    /// Names the pins that are kept only in another language; empty if there are none.
    QString languageWarning() const;
};

struct ReportRequest {
    PaperStyle style;
    std::optional<ReportFocus> overview; ///< Set for an overview even if there are pins.
    bool masked = true;                  ///< Without e-mail addresses and phone numbers.
    Language language = Language::English;
};

/// The study's pins, or if there are none an overview of its runs.
Report reportOf(const Answers& answers, const ReportRequest& request, const Job& job);

/// The exhibit's figure as it is printed, with its caption inside if the style wants it.
Figure printedFigure(const Exhibit& exhibit, const PaperStyle& style);
/// The paper's style with the pin's own width, if it has one.
PaperStyle styleOf(const Exhibit& exhibit, PaperStyle style);
/// The table's note and cautions.
QString printedNote(const Table& table);
/// What follows the caption of a figure. A table has its note under it.
QString captionNote(const Exhibit& exhibit);
/// The whole caption as plain text. One in LaTeX gives way to the computed one.
QString printedCaption(const Exhibit& exhibit);
QString latexCaption(const Exhibit& exhibit);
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
