#include "tests/support/writers.h"

#include "core/base/random.h"

namespace ductus {

QString proseBy(int writer, int words, int seed)
{
    static const QStringList vocabulary =
        QString("the of and to in that it with as for but on by at from not this which or upon while though so "
                "there would very house river morning letter garden window road friend winter table market "
                "evening bridge story answer field stone paper music harbour")
            .split(' ');
    std::vector<int> urn;
    Random habits(7, writer);
    for (int word = 0; word < vocabulary.size(); ++word)
        urn.insert(urn.end(), 1 + habits.below(3) * habits.below(5), word);
    Random random(seed, writer);
    QString text;
    for (int word = 1; word <= words; ++word)
        text += vocabulary[urn[random.below(sizeOf(urn))]] + (word % 10 == 0 ? ". " : " ");
    return text.trimmed();
}

std::vector<Document> writerDocuments(int writers)
{
    std::vector<Document> documents;
    for (int writer = 0; writer < writers; ++writer) {
        for (int text = 0; text < 8; ++text) {
            const QString id = QString("%1%2").arg(QChar('a' + text)).arg(QChar('a' + writer));
            documents.push_back({id,
                                 proseBy(writer, 320, text),
                                 {{attribute::author, "Writer" + QString::number(writer)},
                                  {attribute::set, "all"},
                                  {attribute::file, id}}});
        }
    }
    return documents;
}

QString writeWriters(const TempFolder& folder, int writers)
{
    for (const Document& document : writerDocuments(writers))
        folder.write(QString("corpus/%1/%2.txt").arg(document.attributes[attribute::author], document.id),
                     document.text.toUtf8());
    return folder.path("corpus");
}

} // namespace ductus
