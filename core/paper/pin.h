#pragma once

#include "core/paper/block_edits.h"

namespace ductus {

/// A question, and how its answer is printed. Its numbers follow the study unless it is frozen.
struct Pin {
    QString key;  ///< Of its entries in the study.
    QString name; ///< Of its files and its LaTeX label, or of its macro.

    Question question; ///< Not set if it cannot be asked again.
    QString blockId;   ///< Which figure or table of the answer.
    bool isTable = false;
    QString number; ///< For a macro, the key of one number in that.
    QStringList addedSystems;
    bool isFrozen = false;
    bool isOfFormat1 = false; ///< Its question was told from its numbers. This is not stored.

    QStringList panels; ///< For a joined figure, the keys of the pins that are its panels.
    int across = 2;

    BlockEdits edits;
    double widthCm = 0;  ///< 0 for the paper's.
    double heightCm = 0; ///< 0 for as tall as it needs.
    QString caption;     ///< Empty for the computed one.
    bool isLatex = false;
    std::optional<QString> note; ///< In place of the computed method and source.
    bool hasNoteInside = false;  ///< The method stands under the figure's title, and not in its caption.
    QString subtitle;
    QString footer;

    bool isNumber() const { return !number.isEmpty(); }
    bool isJoined() const { return !panels.isEmpty(); }
    bool isLive() const { return question.isSet() && !isFrozen; }
};

/// A pin's figure or table, before its edits.
struct PinnedBlocks {
    Block plain; ///< In English and under the study's own names, if it could be had so.
    std::map<Language, Block> shown;

    /// Or else in the language that it has.
    const Block& in(Language language) const { return shown.contains(language) ? shown.at(language) : plain; }
};

} // namespace ductus
