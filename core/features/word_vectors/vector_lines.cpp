// A word and its numbers on each line. fastText and word2vec begin with a header, and GloVe does not.
#include "core/features/word_vectors/vector_files.h"

#include <charconv>

namespace ductus {
namespace {

void splitAtBlanks(std::string_view line, std::vector<std::string_view>& fields)
{
    const auto isBlank = [](char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; };
    fields.clear();
    for (std::size_t begin = 0; begin < line.size();) {
        const std::size_t end = std::find_if(line.begin() + begin, line.end(), isBlank) - line.begin();
        if (end > begin)
            fields.push_back(line.substr(begin, end - begin));
        begin = end + 1;
    }
}

template <typename Number>
std::optional<Number> vectorNumberIn(std::string_view field)
{
    field.remove_prefix(field.starts_with('+') ? 1 : 0);
    Number number{};
    const auto [end, failure] = std::from_chars(field.data(), field.data() + field.size(), number);
    return failure == std::errc() && end == field.data() + field.size() ? std::optional(number) : std::nullopt;
}

class VectorLineReader {
public:
    VectorLineReader(const QString& path, KeptVectors& kept) : m_place{path}, m_kept(kept) {}

    void read(std::string_view line)
    {
        ++m_place.line;
        if (line.find_first_not_of(" \r\n", line.find('\r')) != std::string_view::npos)
            throw Error(m_place, tr("Lines end in a bare CR here."),
                        tr("Save the file with LF or CRLF line ends."));
        splitAtBlanks(line, m_fields);
        if (m_fields.empty() || (m_dimensions == 0 && readHeader()))
            return;
        // A few of GloVe's words have spaces in them. No token has.
        int wordFields = 1;
        while (m_dimensions > 0 && sizeOf(m_fields) - wordFields > m_dimensions &&
               !vectorNumberIn<double>(m_fields[wordFields]))
            ++wordFields;
        readNumbers(wordFields);
        ++m_vectors;
        const auto key =
            wordFields == 1 ? m_kept.wants({m_fields[0].data(), sizeOf(m_fields[0])}) : std::nullopt;
        if (key)
            m_kept.keep(*key, m_vector);
    }

    int lines() const { return m_place.line; }

    void finish() const
    {
        if (m_headerLine > 0 && m_announced != m_vectors)
            throw Error({m_place.file, m_headerLine},
                        tr("The header gives %1 as the number of words, but the file has %2.")
                            .arg(formatCount(m_announced), formatCount(m_vectors)),
                        tr("If the file was cut short on purpose, correct or remove the header."));
    }

private:
    bool readHeader()
    {
        const auto count = vectorNumberIn<qint64>(m_fields[0]);
        const auto dimensions = m_fields.size() == 2 ? vectorNumberIn<qint64>(m_fields[1]) : std::nullopt;
        if (!count || !dimensions)
            return false;
        checkDimensions(*dimensions, m_place);
        m_dimensions = int(*dimensions);
        m_announced = *count;
        m_headerLine = m_place.line;
        return true;
    }

    void readNumbers(int firstField)
    {
        const auto layout = [] {
            return tr("Each line has a word and then its numbers, separated by spaces.");
        };
        m_vector.clear();
        for (const std::string_view field : std::span(m_fields).subspan(firstField)) {
            const double value = vectorNumberIn<double>(field).value_or(undefined);
            if (!isDefined(value) || std::abs(value) > std::numeric_limits<float>::max())
                throw Error(m_place,
                            tr("%1 is not a finite number.")
                                .arg(inQuotes(QString::fromUtf8(field.data(), sizeOf(field)))),
                            layout());
            m_vector.push_back(float(value));
        }
        if (m_vector.empty())
            throw Error(m_place, tr("This line has no vector."), layout());
        if (m_dimensions == 0) {
            checkDimensions(sizeOf(m_vector), m_place);
            m_dimensions = sizeOf(m_vector);
        }
        if (sizeOf(m_vector) != m_dimensions)
            throw Error(m_place,
                        (m_headerLine > 0 ? tr("This vector has length %1, but the header gives %2.")
                                          : tr("This vector has length %1, but the first has length %2."))
                            .arg(formatCount(sizeOf(m_vector)), formatCount(m_dimensions)),
                        layout());
    }

    Place m_place;
    KeptVectors& m_kept;
    int m_headerLine = 0;
    int m_dimensions = 0;
    qint64 m_announced = 0;
    qint64 m_vectors = 0;
    std::vector<std::string_view> m_fields;
    std::vector<float> m_vector;
};

} // namespace

void readVectorLines(QFile& file, KeptVectors& kept, const Job& job)
{
    constexpr int longestLine = 1 << 20;
    if (file.peek(3) == "\xef\xbb\xbf")
        file.skip(3);
    VectorLineReader reader(file.fileName(), kept);
    std::vector<char> line(longestLine + 1);
    while (!file.atEnd()) {
        if (reader.lines() % 512 == 0)
            reportReading(file, job);
        const qint64 length = file.readLine(line.data(), sizeOf(line));
        if (length <= 0)
            throw Error({file.fileName()}, tr("The file cannot be read: %1.").arg(file.errorString()));
        if (length == longestLine)
            throw Error({file.fileName(), reader.lines() + 1}, tr("This line is too long for a word vector."));
        reader.read({line.data(), std::size_t(length)});
    }
    reader.finish();
}

} // namespace ductus
