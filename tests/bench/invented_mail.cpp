#include "tests/bench/invented_mail.h"

#include "core/base/error.h"
#include "core/base/random.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimeZone>

#include <cmath>

namespace ductus {
namespace {

constexpr int inventedAuthors = 150;

double uniform(Random& random)
{
    constexpr int steps = 1 << 30;
    return (random.below(steps) + 0.5) / steps;
}

/// Zipf's law with the steeper tail of rare words that real text has, and no last word.
qint64 drawRank(Random& random)
{
    constexpr double commonWords = 8000;
    constexpr double shareOfCommon = 0.9;
    constexpr double tailExponent = 0.85;
    const double draw = uniform(random);
    if (draw < shareOfCommon)
        return qint64(std::pow(commonWords / 2, draw / shareOfCommon) * 2) - 2;
    return qint64(commonWords * std::pow(uniform(random), -1 / tailExponent));
}

QByteArray spelled(qint64 rank)
{
    static const QByteArrayList commonest =
        QByteArray("the to and of a in you for is I that on this be will we have with are it at as or from by")
            .split(' ');
    static const QByteArrayList onsets = QByteArray("b c d f g h l m n p r s t v w st tr pl ch sh").split(' ');
    static const QByteArrayList rhymes =
        QByteArray("a e i o u an en in on er ar or al es it ea ou ing ent us").split(' ');
    if (rank < commonest.size())
        return commonest[rank];
    QByteArray word;
    for (; rank > 0; rank /= onsets.size() * rhymes.size())
        word += onsets[rank % onsets.size()] + rhymes[rank / onsets.size() % rhymes.size()];
    return word;
}

QByteArray capitalised(const QByteArray& word)
{
    return word.left(1).toUpper() + word.mid(1);
}

QByteArray nameOfAuthor(int author)
{
    return spelled(5000 + 37 * author);
}

QByteArray sentence(int author, Random& random)
{
    QByteArray text;
    for (int left = 4 + random.below(18); left > 0; --left) {
        // A few words come from the author's own favourites, which is what a model can learn.
        const bool isFavourite = random.below(20) == 0;
        const qint64 rank = isFavourite ? Random(author, random.below(60)).below(4000) : drawRank(random);
        text += random.below(60) == 0 ? QByteArray::number(rank) : spelled(rank);
        text += left == 1 ? "" : random.below(14) == 0 ? ", " : " ";
    }
    return capitalised(text) + (random.below(4 + author % 9) == 0 ? "?" : ".");
}

struct InventedMessage {
    int author = 0;
    QDateTime date;
    QByteArray subject;
    QByteArray body;
};

InventedMessage originalMessage(int number)
{
    Random random(defaultSeed, number);
    const int author = int(inventedAuthors * std::pow(uniform(random), 1.7));
    InventedMessage message{
        author, QDateTime::fromSecsSinceEpoch(946684800 + random.below(60'000'000), QTimeZone::utc()),
        sentence(author, random).left(40).trimmed()};
    // Most messages are short and a few very long.
    const double length = 60 + 540 * (std::pow(uniform(random) + 1e-5, -0.5) - 1) + 650 * uniform(random);
    message.body = capitalised(nameOfAuthor(random.below(inventedAuthors))) + ",\n\n";
    while (double(message.body.size()) < length)
        message.body += sentence(author, random) + (random.below(4) == 0 ? "\n\n" : " ");
    if (random.below(3) == 0)
        message.body += "\n\nThanks,\n" + capitalised(nameOfAuthor(author));
    if (random.below(40) == 0)
        message.body += "\n713-555-0" + QByteArray::number(100 + author);
    return message;
}

/// One message in twenty repeats an earlier one, exactly or with a line added, for the audit to find.
InventedMessage inventedMessage(int number)
{
    Random random(defaultSeed + 1, number);
    if (number == 0 || random.below(20) != 0)
        return originalMessage(number);
    InventedMessage copy = originalMessage(random.below(number));
    if (random.below(2) == 0)
        copy.body += "\nSee above.";
    return copy;
}

void openForWriting(QFile& file)
{
    if (!file.open(QIODevice::WriteOnly))
        throw Error({file.fileName()}, file.errorString());
}

} // namespace

void writeInventedTable(const QString& path, int messages)
{
    QFile file(path);
    openForWriting(file);
    for (int number = 0; number < messages; ++number) {
        const InventedMessage message = inventedMessage(number);
        const QJsonObject record{{"id", number + 1},
                                 {"author", QString(nameOfAuthor(message.author))},
                                 {"split", number % 5 == 4 ? "test" : "train"},
                                 {"date", message.date.toString(Qt::ISODate)},
                                 {"subject", QString(message.subject)},
                                 {"text", QString(message.body)}};
        file.write(QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n');
    }
}

void writeInventedMaildir(const QString& folder, int messages)
{
    for (int number = 0; number < messages; ++number) {
        const InventedMessage message = inventedMessage(number);
        const QByteArray name = nameOfAuthor(message.author);
        const QDir box(folder + '/' + name + (number % 3 == 0 ? "/sent" : "/all_documents"));
        box.mkpath(".");
        QFile file(box.filePath(QString::number(number + 1) + '.'));
        openForWriting(file);
        file.write("Message-ID: <" + QByteArray::number(number) +
                   "@example.com>\nDate: " + message.date.toString(Qt::RFC2822Date).toLatin1() +
                   "\nFrom: " + name + "@example.com\nTo: " + nameOfAuthor(number % inventedAuthors) +
                   "@example.com\nSubject: " + message.subject +
                   "\nContent-Type: text/plain; charset=us-ascii\n\n" + message.body + '\n');
    }
}

} // namespace ductus
