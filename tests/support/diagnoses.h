#pragma once

#include "core/report/diagnose/diagnosis.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {

/// A corpus with the default recipe's runs.
Study trainedStudy(Corpus corpus);

/// genreDocuments() in which only M writes the preposition "attraverso", except that every test document of
/// news has it. So cross-news leans towards M.
Study plantedStudy(const QString& language = "it", int perGenre = 30);

/// genreDocuments() with `count` classes, each with a word of its own that every fourth document lacks.
std::vector<Document> documentsOfClasses(int count);

/// The default system's run on `task`.
Diagnosis diagnosisOf(const Study& study, const QString& task, const QString& label = {});

/// Every view of the Diagnose page, by its name in lower case; "rival" is against the likeliest one.
QMap<QString, Sheet> viewsOf(const Diagnosis& diagnosis);

/// The sheet's figure or table whose id is `id`. Throws if there is none.
template <typename Kind>
Kind blockOf(const Sheet& sheet, const QString& id)
{
    for (const Block& block : sheet.blocks) {
        if (std::holds_alternative<Kind>(block) && idOf(block) == id)
            return std::get<Kind>(block);
    }
    throw Error(QString("The sheet has no “%1”.").arg(id));
}

} // namespace ductus
