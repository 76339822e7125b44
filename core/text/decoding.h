#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace ductus {

class Job;

/// The largest text file that is read, in bytes.
constexpr qint64 largestTextFile = qint64(1) << 30;
/// Throws Error if `size` is larger.
void refuseOverlargeText(const QString& path, qint64 size);

/// A file's text in NFC with LF line ends. A byte-order mark overrules `encoding`.
/// Throws Error with the line of the first byte that is not valid.
QString readTextFile(const QString& path, const QString& encoding = "UTF-8");

/// The same for bytes in memory; `path` names them in errors.
QString decodedText(const QByteArray& bytes, const QString& path, const QString& encoding);

/// Is given a piece of a text, which ends where a line does, and says whether it wants the next.
using PieceUse = std::function<bool(const QString& piece)>;

/// Goes through a text from its start, each time that it is called. The text need never be whole in memory.
using TextInPieces = std::function<void(const PieceUse& use)>;

/// What readTextFile() gives, in pieces, from an open device. `path` names it in errors. A CR without an LF is
/// kept, since only a table's reader can tell whether it ends a row.
void readTextInPieces(QIODevice& device, const QString& path, const QString& encoding, const PieceUse& use,
                      const Job& job);

/// The start of a file for recognising its format; bytes that are not valid are replaced.
QString readTextHead(const QString& path, const QString& encoding);

/// The same for a file's first `textHeadBytes`.
QString decodedHead(const QByteArray& start, const QString& encoding);
constexpr int textHeadBytes = 8192;

/// The encoding that the user chose is for the files that are not UTF-8, so that a folder may hold both.
QString encodingOf(const QByteArray& bytes, const QString& chosen);

/// The encoding that a charset in mail or HTML stands for: programs say Latin-1 and send the curly quotation
/// marks of its Windows superset. Empty if the label says nothing about bytes outside ASCII.
QString encodingDeclaredAs(const QString& label);

/// NFC with LF line ends: the form in which all text is stored and compared.
QString normalised(QString text);

/// The line, counted from 1, of offsets that never decrease.
class LineCounter {
public:
    explicit LineCounter(QStringView text) : m_text(text) {}
    int lineAt(qsizetype offset);

private:
    QStringView m_text;
    qsizetype m_offset = 0;
    int m_line = 1;
};

} // namespace ductus
