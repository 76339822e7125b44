#pragma once

#include "core/paper/block_numbers.h"
#include "core/paper/pin_answers.h"

#include <QJsonArray>

namespace ductus {

/// A figure, table or number as a report prints it.
struct Exhibit {
    Pin pin; ///< Its key is empty in an overview.
    Block block;
    QString caption; ///< The author's, or else `title`.
    QString title;
    QString note;    ///< The method and `source`. It follows a figure's caption, and stands under a table.
    QString source;  ///< The corpus and system.
    QJsonArray runs; ///< What its numbers came from; see runsJson().

    /// Of a live pin, since it was last looked over. Of a frozen one, how the study differs from it.
    std::vector<NumberChange> changes;
    QString whyNoAnswer;  ///< A pin whose question has no answer prints its snapshot.
    QString unknownMacro; ///< One that its caption uses and no pin defines.
    PinnedBlocks unedited;
    std::vector<Exhibit> panels;
    bool isPanel = false;

    const QString& name() const { return pin.name; }
    bool isFigure() const { return std::holds_alternative<Figure>(block); }
    bool isPinned() const { return !pin.key.isEmpty(); }
    /// Of a number, as LaTeX and CSV have it.
    const QString& numberText() const { return std::get<Table>(block).rows[0].cells[0].portableText(); }
};

/// The pin's blocks with its edits and words, in `language` if they have it.
Exhibit exhibitOf(const Study& study, const Pin& pin, PinnedBlocks blocks, Language language);

/// The study's pins with the numbers that it has now, unless they are frozen. Throws Error if one is damaged.
std::vector<Exhibit> pinnedExhibits(const Answers& answers, Language language, const Job& job);

/// "(a)" for the first.
QString panelLetter(int panel);
QString withFullStop(const QString& text);

/// What an author must know of a pin, in a sentence or two that do not name it; empty if all is well.
QString statusOf(const Exhibit& exhibit);

} // namespace ductus
