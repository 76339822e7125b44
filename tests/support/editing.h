#pragma once

#include "core/corpus/editing.h"
#include "core/formats/readers/added_documents.h"
#include "core/study/study.h"
#include "tests/support/temp_folder.h"

namespace ductus {

/// Six letters each by Abernathy, Bellweather and Cholmondeley, in that order, with 33 words each, and one
/// unlabelled. Returns their folder.
QString writeLetters(const TempFolder& folder);

/// The study after the edit, which is stored if the study has a file.
Study afterEdit(const Study& study, const CorpusEdit& edit);
Study afterAdding(const Study& study, const Addition& addition);

/// With the runs of `ngram-svm` on all its tasks.
Study afterTraining(const Study& study);

} // namespace ductus
