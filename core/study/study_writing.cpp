#include "core/study/study_writing.h"

#include "core/corpus/revisions.h"
#include "core/study/checksums.h"
#include "core/study/schema.h"
#include "core/study/stored_corpus.h"
#include "core/study/stored_index.h"
#include "core/study/stored_models.h"
#include "core/study/stored_texts.h"

namespace ductus {

void writeToStudyFile(const Study& study, const QStringList& tables, const Job& job,
                      const StudyFile::Use& change)
{
    if (study.path.isEmpty())
        return;
    const StudyFilePtr file =
        study.file && study.file->path() == study.path ? study.file : std::make_shared<StudyFile>(study.path);
    const Corpus& original = originalOf(*study.corpus);
    if (file->corpusHash() != original.hash)
        throw StudyReplaced(study.path);
    const auto upgrade = [&](const Database& database) {
        upgradeSchema(database);
        writeCorpusDetails(database, original);
        sealScorers(database, job);
        sealCorpusAndTables(database, original, job);
    };
    file->write(tables, upgrade, change);
}

void sealCorpusAndTables(const Database& database, const Corpus& corpus, const Job& job)
{
    sealTexts(database, corpus.size(), job);
    sealWordIndex(database, job);
    sealTables(database, study_tables::all);
}

QStringList editHashesOf(const Corpus& corpus)
{
    QStringList hashes;
    for (const CorpusEdit& edit : editLogOf(corpus))
        hashes.append(edit.hash);
    return hashes;
}

} // namespace ductus
