#pragma once

#include "core/base/output.h"
#include "core/corpus/annotations.h"
#include "core/experiment/run.h"
#include "core/formats/readers/format.h"
#include "core/metrics/published_score.h"

#include <map>

namespace ductus {

class StudyFile;

/// A corpus and the work done on it. A cheap value: a job takes a copy, and nothing in it changes.
struct Study {
    CorpusPtr corpus;
    Runs runs;    ///< The current one of each system and task.
    QString path; ///< Its file; empty until it is saved.
    Annotations annotations;
    PublishedScores published;       ///< At most one for each system and task.
    Runs olderRuns;                  ///< Other seeds, earlier versions and hidden runs, the oldest first.
    QString source;                  ///< The file or folder that it was opened from.
    std::shared_ptr<StudyFile> file; ///< The one that it was opened from or saved to.
    /// For each run above that was fitted to this revision of the corpus: the run as it was made, and is
    /// stored.
    std::map<RunPtr, RunPtr> runsAsMade;
};

/// The oldest first.
Runs allRunsOf(const Study& study);
/// The same, as they were made.
Runs runsAsMade(const Study& study);

/// The study with these runs in place of its own, each fitted to its corpus. Nothing is stored.
Study withRuns(Study study, const Runs& made);

/// The study with `revised`, a later revision of its corpus. If it has a file, the new edits are stored there
/// in one transaction.
Study storeRevision(Study study, CorpusPtr revised, const Job& job);

bool isStudyFile(const QString& path);

/// `path` as a place for output that spares every study, and the files that this one was read from.
Destination destinationFor(const Study& study, const QString& path, bool isConfirmed = false);

/// Opens a study, or a corpus as a study with no runs and no file.
Study openSource(const QString& path, const ReadOptions& options, const Job& job);

/// Writes the whole study to `path`, replacing a file there only once the new one is complete.
Study saveStudyAs(const Study& study, const QString& path, const Job& job);

/// The study with `given` as its current runs; those that they follow are kept. If the study has a file, they
/// are stored there in one transaction. Following a run that was made differently adds a warning.
Study storeRuns(Study study, const Runs& given, const Job& job, std::vector<Warning>& warnings);

/// The study, and its file, without these of its runs.
Study deleteRuns(Study study, const Runs& runs, const Job& job);

/// The study, and its file, with another name for all runs of `system`. A transductive system keeps its mark.
/// Throws Error if there is no such system, or the name is taken.
Study renameSystem(Study study, const QString& system, const QString& name, const Job& job);

/// The name that renameSystem() gives it.
QString systemAfterRenaming(const Study& study, const QString& system, const QString& name);
/// The same with the runs of `system` hidden from every page and score, or shown again.
Study setSystemHidden(Study study, const QString& system, bool isHidden, const Job& job);

/// All runs of a system, hidden ones too. Throws Error if there is none.
Runs runsOfSystem(const Study& study, const QString& system);

/// The study's run whose key begins so. Throws Error unless there is just one.
RunPtr runWithKey(const Study& study, const QString& key);

/// As storeRuns(), for published scores. They replace those of the same system and task, with a warning if
/// those came from another file.
Study storePublished(Study study, const PublishedScores& scores, const Job& job,
                     std::vector<Warning>& warnings);

/// The study, and its file, without the published scores from `source`. Throws Error if there are none.
Study deletePublished(Study study, const QString& source, const Job& job);

/// Stores in the study's file how its annotations differ from `stored`, in one transaction.
void storeAnnotations(const Study& study, const Annotations& stored, const Job& job);

/// Throws Error unless `path` is free, or a study of this corpus: a check to make before long work.
void requireStudyCanHold(const QString& path, const Corpus& corpus);

/// `source`, with the edits and layers of the study at `path` if that is a study of the same corpus.
Study withWorkOfStudyAt(const QString& path, Study source, const Job& job);

/// The study that `--study PATH` adds to: the one there, or else `source` saved there.
Study studyAt(const QString& path, const Study& source, const Job& job);

} // namespace ductus
