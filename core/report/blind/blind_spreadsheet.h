#pragma once

#include "core/analysis/blind/blind_material.h"
#include "core/analysis/blind/blind_reading.h"
#include "core/corpus/contact_mask.h"
#include "core/formats/decoders/decoder.h"

namespace ductus {

// For a reader who has no Ductus.

/// A CSV file with an empty cell for each answer. Classes that `mask` would hide are numbered.
QByteArray blindSpreadsheet(const BlindMaterial& material, const ContactMask& mask);

/// What was written to `path`, and what its reader has to do.
QString describeBlindSpreadsheet(const BlindMaterial& material, const BlindDesign& design, const QString& path);

struct FilledSpreadsheet {
    BlindSample sample;
    BlindReading reading; ///< Finished, unless answers are missing. It is still to be stored.
    std::vector<Warning> warnings;
};

struct SpreadsheetRequest {
    QString path;
    QString reader;
    bool replaces = false; ///< A finished reading of that reader.
    DecodingOptions decoding;
};

/// Its numbers tell which of the study's samples it is of. Its answers are added to any that the reader has
/// given. Throws Error, with the line, at a number or an answer that is not of that sample.
FilledSpreadsheet readBlindSpreadsheet(const Corpus& corpus, const Annotations& annotations,
                                       const SpreadsheetRequest& request, const Job& job);

} // namespace ductus
