#pragma once

// Corpora that Ductus may not ship, and how to get them from their publishers.
#include "core/base/job.h"

#include <QStringList>

#include <chrono>
#include <vector>

namespace ductus {

struct PublishedFile {
    QString path;
    qint64 size = 0;
    QByteArray sha256; ///< In hexadecimal.
};

struct PublishedCorpus {
    QString title;
    QString credit;
    QString address; ///< Of the folder that holds the files.
    std::vector<PublishedFile> files;

    qint64 size() const;
};

/// At the organisers' repository, or at the mirror that the environment variable DUCTUS_MIRROR names.
PublishedCorpus publishedGxg();

/// The task's page, which leads to the corpus.
QString pan11Address();
QString pan11Credit();

/// Downloads the files that `folder` lacks and returns their paths within it. Half a corpus would open and give
/// other scores, so nothing is written until every file is verified. No file is ever replaced.
QStringList fetchCorpus(const PublishedCorpus& corpus, const QString& folder, const Job& job,
                        std::chrono::milliseconds patience = std::chrono::seconds(30));

} // namespace ductus
