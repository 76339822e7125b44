#pragma once

#include "core/base/numbers.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/source/source_file.h"

#include <span>

namespace ductus {

constexpr int maxDocumentDimensions = 16'384;

/// The vectors in a file, which are equally long and finite.
struct VectorRows {
    QString path;
    int dimensions = 0;
    std::vector<float> numbers;
    QStringList names;      ///< Of each row's document; empty if the file names none.
    std::vector<int> lines; ///< Empty in a binary file.
    /// The names are an unheaded column that counts up, as pandas and R write it whether or not it holds ids.
    bool mayBeRowNumbers = false;

    int count() const { return dimensions == 0 ? sizeOf(names) : int(numbers.size() / dimensions); }
    std::span<const float> row(int index) const
    {
        return std::span(numbers).subspan(std::size_t(index) * dimensions, dimensions);
    }
    Place placeOf(int index) const { return {path, lines.empty() ? 0 : lines[index]}; }
};

bool isNpyFile(const SourceFile& file);

/// An array that numpy.save() wrote, with a row of floats for each document.
VectorRows readNpy(const SourceFile& file, const Job& job);

/// A table with each vector in one cell, or a number in each column. Columns that are called like one of the
/// corpus's `attributes` are no part of it.
VectorRows readVectorTable(const SourceFile& file, const QStringList& attributes,
                           const DecodingOptions& options, std::vector<Warning>& warnings, const Job& job);

/// Only the names in a table of documents, such as an export, or in a file with one on each line.
VectorRows readRowNames(const SourceFile& file, const DecodingOptions& options, const Job& job);

/// Throws Error past `maxDocumentDimensions`.
void limitDimensions(qint64 dimensions, const Place& place);

} // namespace ductus
