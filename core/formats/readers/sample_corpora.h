#pragma once

#include <QString>

#include <vector>

namespace ductus {

/// An invented corpus that comes with Ductus.
struct Sample {
    QString name;
    QString title;
    QString path;
};

std::vector<Sample> samples();

/// The path of the sample of that name, or of the first.
QString samplePath(const QString& name = {});

} // namespace ductus
