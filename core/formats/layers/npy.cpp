// The format is described in the documentation of numpy.lib.format.

#include "core/base/memory.h"
#include "core/base/wording.h"
#include "core/formats/layers/vector_rows.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace ductus {
namespace {

struct NpyHeader {
    qsizetype length = 0; ///< With all that stands before it.
    int numberBytes = 0;
    bool isBigEndian = false;
    bool isByColumn = false;
    qint64 rows = 0;
    qint64 columns = 0;
};

NpyHeader npyHeaderOf(const QByteArray& start, const QString& path)
{
    constexpr int beforeLength = 8;
    const int lengthBytes = start.size() > beforeLength && start[6] == 1 ? 2 : 4;
    NpyHeader header;
    if (start.size() >= beforeLength + lengthBytes)
        header.length =
            beforeLength + lengthBytes +
            (lengthBytes == 2 ? qFromLittleEndian<quint16>(start.constData() + beforeLength)
                              : qsizetype(qFromLittleEndian<quint32>(start.constData() + beforeLength)));
    const QString dictionary = QString::fromLatin1(start.left(header.length));
    const QRegularExpressionMatch shape = QRegularExpression(R"('shape':\s*\(([\d\s,]*)\))").match(dictionary);
    if (!shape.hasMatch())
        throw Error({path}, tr("The header of this .npy file is damaged."),
                    tr("Save it again with numpy.save()."));
    const QRegularExpressionMatch type = QRegularExpression(R"('descr':\s*'([<>])f([248])')").match(dictionary);
    if (!type.hasMatch())
        throw Error({path}, tr("The array is not one of floats. Vectors of unequal length give such an array."),
                    tr("Save equally long vectors, as in %1.").arg("numpy.stack(vectors).astype('float32')"));

    std::vector<qint64> sizes;
    for (const QString& size : shape.captured(1).remove(' ').split(',', Qt::SkipEmptyParts))
        sizes.push_back(size.toLongLong());
    if (sizes.size() == 3 && sizes[1] == 1)
        sizes.erase(sizes.begin() + 1);
    if (sizes.size() != 2 || sizes[0] < 1 || sizes[1] < 1 || sizes[0] > std::numeric_limits<int>::max())
        throw Error({path},
                    tr("The array has the shape (%1), and not a row for each document.").arg(shape.captured(1)),
                    tr("If it has a vector for each token, average those of each document."));
    limitDimensions(sizes[1], {path});
    return {header.length,
            type.captured(2).toInt(),
            type.captured(1) == ">",
            dictionary.contains(QRegularExpression(R"('fortran_order':\s*True)")),
            sizes[0],
            sizes[1]};
}

template <typename Float, typename Bits>
float npyNumber(const char* bytes, bool isBigEndian)
{
    return float(
        std::bit_cast<Float>(isBigEndian ? qFromBigEndian<Bits>(bytes) : qFromLittleEndian<Bits>(bytes)));
}

} // namespace

bool isNpyFile(const SourceFile& file)
{
    return file.start().startsWith("\x93NUMPY");
}

VectorRows readNpy(const SourceFile& file, const Job& job)
{
    const NpyHeader header = npyHeaderOf(file.start(), file.path);
    const qint64 count = header.rows * header.columns;
    if (file.size() != header.length + count * header.numberBytes)
        throw Error({file.path},
                    tr("The file’s length is not that of the %1 rows that its header announces.")
                        .arg(formatCount(header.rows)),
                    tr("Save it again with numpy.save()."));
    // The rows, the layer while it is gathered, and the layer.
    requireMemory(count * std::max<qint64>(header.numberBytes + sizeof(float), 3 * sizeof(float)),
                  tr("Reading these vectors"), tr("Use shorter vectors."));

    const QByteArray bytes = file.bytes();
    const auto numberAt = header.numberBytes == 2   ? npyNumber<qfloat16, quint16>
                          : header.numberBytes == 4 ? npyNumber<float, quint32>
                                                    : npyNumber<double, quint64>;
    VectorRows rows{file.path, int(header.columns)};
    rows.numbers.reserve(count);
    for (qint64 row = 0; row < header.rows; ++row) {
        job.throwIfCancelled();
        for (qint64 column = 0; column < header.columns; ++column) {
            const qint64 place = header.isByColumn ? column * header.rows + row : row * header.columns + column;
            rows.numbers.push_back(
                numberAt(bytes.constData() + header.length + place * header.numberBytes, header.isBigEndian));
            if (!std::isfinite(rows.numbers.back()))
                throw Error({file.path},
                            tr("Row %1, counted from 0, has a value that is not a finite number.").arg(row),
                            tr("An empty text often gives NaN; write zeros for it."));
        }
    }
    return rows;
}

} // namespace ductus
