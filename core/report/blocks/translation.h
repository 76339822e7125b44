#pragma once

#include "core/base/lazy.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

// An analysis is computed once. Its sheet is then worded in each language that is asked for.

/// Puts a finished analysis into figures, tables and sentences in the current language. It owns the analysis.
using Wording = std::function<Sheet(const Job&)>;
/// Does the slow work, and returns the way to word it.
using Analysis = std::function<Wording(const Job&)>;

/// The id of the table that holds a sheet's tiles.
inline const QString tilesId = QStringLiteral("main-numbers");
Table tilesTable(const std::vector<Tile>& tiles);

/// Words a sheet under a study's display names, at most once in each language.
class Translator {
public:
    explicit Translator(Wording wording, DisplayNames names = {});

    const Sheet& in(Language language, const Job& job) const;
    /// In English and under the study's own names, by which a pin knows the rows and columns.
    const Sheet& plain(const Job& job) const;

private:
    Wording m_wording;
    DisplayNames m_names;
    PerLanguage<Lazy<Sheet>> m_sheets;
    Lazy<Sheet> m_plain;
};

/// The sheet in the current language, with its translator.
Sheet worded(const Wording& wording, const Job& job, const DisplayNames& names = {},
             const Question& question = {});

/// The sheet's figure or table with that id, or its tiles as a table.
std::optional<Block> findBlock(const Sheet& sheet, const QString& id, bool isTable);

/// A figure or table on screen, with the ways to make it again.
struct ShownBlock {
    Block block;                                  ///< A table is in its own order, not in that of `sort`.
    std::shared_ptr<const Translator> translator; ///< Of its sheet.
    RowSort sort;
    Question question;

    /// Throws Error if it cannot be translated.
    Block in(Language language, const Job& job) const;
};

/// A link's caption for a title. In any language but its own it gives way to plain words.
LocalizedText localizedCaption(const Link& link);

} // namespace ductus
