#pragma once

#include "core/experiment/run.h"
#include "core/formats/predictions/submission_files.h"

namespace ductus {

/// What the user has said about one file.
struct PlacingChoice {
    QString system;    ///< Empty for the one in its name.
    QStringList tasks; ///< The only ones that it may be for; empty for any.
};

struct PlacingRequest {
    std::vector<PlacingChoice> choices; ///< One for each file, or none.
    Runs stored;                        ///< Those of the study that the files are to join.
    bool mayReplace = false;            ///< Whether a file may take the place of a stored run that differs.
    bool areSeeds = false; ///< Whether files with the same system and task are its seeds, whatever their names.
    Runs older;            ///< The study's other seeds.
};

/// Where one file belongs, or why it is not scored.
struct Placement {
    enum Status : std::uint8_t {
        Scored,
        Ambiguous, ///< The user must choose: among `candidates`, or what the error's hint names.
        Taken,     ///< Another file or a stored run has its system and task.
        Refused,
    };

    QString path;
    Status status = Refused;
    QString system;
    QString task;           ///< Empty if it has none.
    QStringList fitting;    ///< The tasks that its ids allow.
    QStringList candidates; ///< Those of them that its name and the user's choice leave.
    int rows = 0;
    int covered = 0;                  ///< Documents of the task that have a row.
    int documents = 0;                ///< In the task.
    RunPtr run;                       ///< Null unless it is scored.
    bool isStored = false;            ///< The study has these predictions already.
    bool conflictsWithStored = false; ///< The study has other predictions for its system and task.
    QStringList identicalTo;          ///< Files with the same text.
    std::optional<Error> error;
    std::vector<Warning> warnings;
    std::vector<Error> faults; ///< All that is wrong with it; `error` is the first.
    QString part;              ///< Of its file; empty for the whole.
    std::optional<Seed> seed;
    bool hasOnlySpans = false; ///< Its run is that of another file or of the study, with its spans.
    Alignment alignment = Alignment::Ids;
    std::vector<int> joined; ///< The document of each row, or -1; empty if they cannot be joined.
};

using Placements = std::vector<Placement>;

/// One for each file. The ids decide the test set, an exact match beating partial coverage, and the name
/// breaks ties. No two of the runs have the same system, task and seed.
Placements placeSubmissions(const Corpus& corpus, const SubmittedFiles& files, const PlacingRequest& request,
                            const Job& job);

/// The runs of the files that are scored. A first seed comes after the others, which makes it the current run.
Runs scoredRuns(const Placements& placements);

/// Those of them that the study does not have yet.
Runs runsToStore(const Placements& placements);

/// The tasks with one of these names or genres, which may hold * and ?. Throws Error if one matches none.
QStringList tasksCalled(const Corpus& corpus, const QStringList& globs);

} // namespace ductus
