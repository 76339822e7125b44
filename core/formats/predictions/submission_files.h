#pragma once

#include "core/base/job.h"
#include "core/formats/predictions/submission_fit.h"
#include "core/formats/predictions/submission_name.h"

namespace ductus {

/// One file that was handed in, or one part of it, read and held against every test set.
struct SubmittedFile {
    QString path;
    SubmissionName name;
    std::optional<Error> error; ///< Why it cannot be read; what follows is then empty.
    QByteArray digest;          ///< Of its text.
    Submission submission;
    std::vector<SubmissionFit> fits;
};

using SubmittedFiles = std::vector<SubmittedFile>;

/// The options for the file with that path.
using OptionsOfFile = std::function<SubmissionOptions(const QString& path)>;

/// The files at `paths` and in the folders and archives among them, each once. A bad one has an error and stops
/// no other.
SubmittedFiles readSubmissions(const Corpus& corpus, const QStringList& paths, const OptionsOfFile& optionsOf,
                               const Job& job);

/// Whether most of the files at or under `paths` hold predictions, which is not so of a corpus with its gold.
bool containPredictions(const QStringList& paths, const Job& job);

} // namespace ductus
