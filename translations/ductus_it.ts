<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name>ductus</name>
    <message>
        <source>The audit</source>
        <translation>Controllo</translation>
    </message>
    <message>
        <source>Audit a corpus of fewer or shorter documents, or close other programs.</source>
        <translation>Controlla un corpus con meno documenti o con documenti più brevi, oppure chiudi altri programmi.</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Controllo in corso</translation>
    </message>
    <message>
        <source>There is no check %1.</source>
        <translation>Il controllo %1 non esiste.</translation>
    </message>
    <message>
        <source>Finding contacts</source>
        <translation>Ricerca dei recapiti</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>phone numbers</source>
        <translation>numeri di telefono</translation>
    </message>
    <message>
        <source>e-mail addresses</source>
        <translation>indirizzi e-mail</translation>
    </message>
    <message>
        <source>there are %1.</source>
        <translation>ci sono %1.</translation>
    </message>
    <message>
        <source>A document with what looks like an e-mail address or a phone number. It can give the author away, and should not be published.</source>
        <translation>Un documento con ciò che sembra un indirizzo e-mail o un numero di telefono. Può tradire l’autore e non andrebbe pubblicato.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Recapito</translation>
    </message>
    <message>
        <source>%1 are copies of %2.</source>
        <translation>%1 sono copie di %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n texts</source>
        <translation>
            <numerusform>%n testo</numerusform>
            <numerusform>%n testi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n test documents also occur</source>
        <translation>
            <numerusform>%n documento di test compare anche</numerusform>
            <numerusform>%n documenti di test compaiono anche</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a copy with another %2.</source>
        <translation>%1 una copia con un altro valore di %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n documents have</source>
        <translation>
            <numerusform>%n documento ha</numerusform>
            <numerusform>%n documenti hanno</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 a near duplicate in the same set.</source>
        <translation>%1 un quasi duplicato nello stesso insieme.</translation>
    </message>
    <message>
        <source>%1 a near duplicate in the same set or in training.</source>
        <translation>%1 un quasi duplicato nello stesso insieme o nell’addestramento.</translation>
    </message>
    <message>
        <source>Documents of one set and genre that are equal after collapsing white space, and not empty. One text then counts several times.</source>
        <translation>Documenti non vuoti dello stesso insieme e genere, uguali una volta normalizzati gli spazi. Uno stesso testo conta così più volte.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>A test document that equals one in its training set after collapsing white space. A model can get it right from memory.</source>
        <translation>Un documento di test che, normalizzati gli spazi, è uguale a uno del suo insieme di addestramento. Un modello può azzeccarlo a memoria.</translation>
    </message>
    <message>
        <source>A document that has a copy with another label, in its own set or in its training set. No model can get both right.</source>
        <translation>Un documento che ha una copia con un’altra etichetta, nel proprio insieme o in quello di addestramento. Nessun modello può azzeccarli entrambi.</translation>
    </message>
    <message>
        <source>A document that is nearly, but not exactly, another in its own set or in its training set: both have at least 10 words, and their word trigrams have a Jaccard similarity of at least 0.8.</source>
        <translation>Un documento quasi, ma non del tutto, uguale a un altro del proprio insieme o di quello di addestramento: entrambi hanno almeno 10 parole e i loro trigrammi di parole hanno una similarità di Jaccard di almeno 0,8.</translation>
    </message>
    <message>
        <source>Comparing texts</source>
        <translation>Confronto dei testi</translation>
    </message>
    <message>
        <source>%1 in %2 of %3</source>
        <translation>%1 in %2 su %3</translation>
    </message>
    <message>
        <source>training: %1; test: %2</source>
        <translation>addestramento: %1; test: %2</translation>
    </message>
    <message>
        <source>%1 %2 between training and test: %3.</source>
        <translation>%1 valore di %2 tra addestramento e test: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n words change</source>
        <translation>
            <numerusform>%n parola cambia</numerusform>
            <numerusform>%n parole cambiano</numerusform>
        </translation>
    </message>
    <message>
        <source>Within a genre, a word in at least 5 documents of each split that is tied to one class in training and to another in test, by Fisher&apos;s exact test with Benjamini–Hochberg correction in each split. Of more than two classes, it must also hold most of the word&apos;s documents. The better a model learns it, the worse it scores.</source>
        <translation>All’interno di un genere, una parola presente in almeno 5 documenti di ogni partizione e legata a una classe nell’addestramento e a un’altra nel test, secondo il test esatto di Fisher con correzione di Benjamini–Hochberg in ogni partizione. Con più di due classi, la classe deve anche raccogliere la maggior parte dei documenti con quella parola. Meglio un modello la impara, peggiore è il suo punteggio.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>%1 empty.</source>
        <translation>%1 senza testo.</translation>
    </message>
    <message numerus="yes">
        <source>%n documents are</source>
        <translation>
            <numerusform>%n documento è</numerusform>
            <numerusform>%n documenti sono</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n parola</numerusform>
            <numerusform>%n parole</numerusform>
        </translation>
    </message>
    <message>
        <source>longer</source>
        <translation>superiore</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>inferiore</translation>
    </message>
    <message>
        <source>longer or shorter</source>
        <translation>superiore o inferiore</translation>
    </message>
    <message>
        <source>%1 far %2 than the median of %3.</source>
        <translation>%1 di lunghezza molto %2 alla mediana di %3.</translation>
    </message>
    <message>
        <source>median %1 words, quartiles %2 and %3</source>
        <translation>mediana delle parole %1, quartili %2 e %3</translation>
    </message>
    <message>
        <source>test documents are %1 than training documents, with a median of %2 against %3 (%4).</source>
        <translation>i documenti di test hanno lunghezza %1 a quelli di addestramento, con una mediana di %2 contro %3 (%4).</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Addestramento</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A document with nothing but white space. Its label can only be guessed.</source>
        <translation>Un documento fatto solo di spazi. La sua etichetta si può solo indovinare.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>In a set and genre of at least 20 documents, one whose length in words lies beyond a quartile by more than three interquartile ranges on a log scale, and by more than a factor of 4.</source>
        <translation>In un insieme e genere di almeno 20 documenti, un documento la cui lunghezza in parole cade oltre un quartile di più di tre scarti interquartili in scala logaritmica, e di un fattore maggiore di 4.</translation>
    </message>
    <message>
        <source>Within a genre, test and training documents differ in length: by a Mann–Whitney test with Holm&apos;s correction, and so that one side is the longer in at least 56% of pairs.</source>
        <translation>All’interno di un genere, i documenti di test e di addestramento differiscono in lunghezza: secondo un test di Mann–Whitney con correzione di Holm, e tanto che una parte è la più lunga in almeno il 56% delle coppie.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 in %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n authors also write</source>
        <translation>
            <numerusform>%n autore scrive anche</numerusform>
            <numerusform>%n autori scrivono anche</numerusform>
        </translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Finding signatures</source>
        <translation>Ricerca delle firme</translation>
    </message>
    <message>
        <source>%1 in %2 of %3 in training</source>
        <translation>%1 in %2 su %3 nell’addestramento</translation>
    </message>
    <message numerus="yes">
        <source>%n documents end</source>
        <translation>
            <numerusform>%n documento termina</numerusform>
            <numerusform>%n documenti terminano</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in a signature: %2.</source>
        <translation>%1 con una firma: %2.</translation>
    </message>
    <message>
        <source>%1 in a signature from training, which alone attributes %2 correctly: %3.</source>
        <translation>%1 con una firma vista in addestramento, che da sola ne attribuisce correttamente %2: %3.</translation>
    </message>
    <message>
        <source>A last line of at most 5 words that occurs at least 5 times in training, at least 90% of them from one of several authors. It gives the author away with no regard to style. The check needs known authors.</source>
        <translation>Un’ultima riga di al massimo 5 parole che compare almeno 5 volte nell’addestramento, almeno nel 90% dei casi in uno solo dei vari autori. Tradisce l’autore a prescindere dallo stile. Il controllo richiede autori noti.</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>Ultima riga</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>non nota</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corretti</translation>
    </message>
    <message>
        <source>Known authors</source>
        <translation>Autori noti</translation>
    </message>
    <message>
        <source>Right author</source>
        <translation>Autore giusto</translation>
    </message>
    <message>
        <source>Wrong author</source>
        <translation>Autore errato</translation>
    </message>
    <message>
        <source>Comparing with training documents</source>
        <translation>Confronto con i documenti di addestramento</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Confronto in corso</translation>
    </message>
    <message>
        <source>There is nothing to compare: %1 has no words to count.</source>
        <translation>Non c’è nulla da confrontare: in %1 non ci sono parole da contare.</translation>
    </message>
    <message>
        <source>Documents of the first selection are taken out of the second, so narrow the first.</source>
        <translation>I documenti della prima selezione vengono tolti dalla seconda: restringi la prima.</translation>
    </message>
    <message>
        <source>Choose a selection that has some text.</source>
        <translation>Scegli una selezione che contenga del testo.</translation>
    </message>
    <message>
        <source>%1–%2 words</source>
        <translation>%1–%2 parole</translation>
    </message>
    <message>
        <source>Finding trigrams</source>
        <translation>Ricerca dei trigrammi</translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation>Conteggio dei trigrammi</translation>
    </message>
    <message>
        <source>Ordering trigrams</source>
        <translation>Ordinamento dei trigrammi</translation>
    </message>
    <message>
        <source>Finding near duplicates</source>
        <translation>Ricerca dei quasi duplicati</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>Conteggio delle parole</translation>
    </message>
    <message>
        <source>The corpus has no author or class %1.</source>
        <translation>Il corpus non ha un autore o una classe %1.</translation>
    </message>
    <message>
        <source>the others</source>
        <translation>gli altri</translation>
    </message>
    <message>
        <source>%1 on %2: %3.</source>
        <translation>%1 su %2: %3.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <comment>in progress</comment>
        <translation>Calcolo della classifica</translation>
    </message>
    <message>
        <source>Tracing scores to words</source>
        <translation>Attribuzione dei punteggi alle parole</translation>
    </message>
    <message>
        <source>One fold has no training document of %1, so it has no score for it.</source>
        <translation>Un fold non ha documenti di addestramento di %1, quindi non ha un punteggio per questa classe.</translation>
    </message>
    <message>
        <source>Choose another class.</source>
        <translation>Scegli un’altra classe.</translation>
    </message>
    <message>
        <source>no token unseen in training</source>
        <translation>nessun token mai visto in addestramento</translation>
    </message>
    <message>
        <source>up to %1% of tokens unseen in training</source>
        <translation>token mai visti in addestramento: fino a %1%</translation>
    </message>
    <message>
        <source>over %1% of tokens unseen in training</source>
        <translation>token mai visti in addestramento: oltre %1%</translation>
    </message>
    <message>
        <source>has emoji</source>
        <translation>con emoji</translation>
    </message>
    <message>
        <source>has a redaction</source>
        <translation>con un oscuramento</translation>
    </message>
    <message>
        <source>has a URL</source>
        <translation>con un URL</translation>
    </message>
    <message>
        <source>has a mention</source>
        <translation>con una menzione</translation>
    </message>
    <message>
        <source>has a hashtag</source>
        <translation>con un hashtag</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>Finding features in the text</source>
        <translation>Ricerca delle feature nel testo</translation>
    </message>
    <message>
        <source>Other words, 8+ letters</source>
        <translation>Altre parole, 8+ lettere</translation>
    </message>
    <message>
        <source>Other words, shorter</source>
        <translation>Altre parole, più brevi</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Punteggiatura</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numeri</translation>
    </message>
    <message>
        <source>URLs, @, #</source>
        <translation>URL, @, #</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emoji</translation>
    </message>
    <message>
        <source>Redactions</source>
        <translation>Oscuramenti</translation>
    </message>
    <message>
        <source>White space</source>
        <translation>Spaziatura</translation>
    </message>
    <message>
        <source>Most frequent words</source>
        <translation>Parole più frequenti</translation>
    </message>
    <message>
        <source>Memory ran out.</source>
        <translation>Memoria esaurita.</translation>
    </message>
    <message>
        <source>Try fewer tasks at once, or fewer threads.</source>
        <translation>Prova con meno task alla volta o con meno thread.</translation>
    </message>
    <message>
        <source>Ductus failed unexpectedly: %1.</source>
        <translation>Errore imprevisto di Ductus: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossibile leggere il file: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossibile scrivere il file: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>Impossibile creare la cartella.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Controlla il percorso e i suoi permessi.</translation>
    </message>
    <message>
        <source>DUCTUS_MEMORY_MB is %1.</source>
        <translation>DUCTUS_MEMORY_MB vale %1.</translation>
    </message>
    <message>
        <source>Set it to a whole number of megabytes, such as 8000, or unset it.</source>
        <translation>Impostala a un numero intero di megabyte, ad esempio 8000, oppure rimuovila.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and DUCTUS_MEMORY_MB leaves %3.</source>
        <translation>%1: servono circa %2 di memoria, ma DUCTUS_MEMORY_MB ne lascia %3.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and %3 is available.</source>
        <translation>%1: servono circa %2 di memoria, ma quella disponibile è di %3.</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>The study is damaged: its parts do not fit together.</source>
        <translation>Lo studio è danneggiato: le sue parti non combaciano.</translation>
    </message>
    <message>
        <source>Restore it from a copy.</source>
        <translation>Ripristinalo da una copia.</translation>
    </message>
    <message>
        <source>The %1 %2 is unknown.</source>
        <translation>Nome di %1 sconosciuto: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n documents</source>
        <translation>
            <numerusform>%n documento</numerusform>
            <numerusform>%n documenti</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e %2 in più</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>There is none to choose from.</source>
        <translation>Non c’è nulla tra cui scegliere.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Intendevi %1?</translation>
    </message>
    <message>
        <source>Choose from %1.</source>
        <translation>Scegli tra %1.</translation>
    </message>
    <message>
        <source>Gathering attributes</source>
        <translation>Raccolta degli attributi</translation>
    </message>
    <message>
        <source>Sorting attributes</source>
        <translation>Ordinamento degli attributi</translation>
    </message>
    <message>
        <source>The id %1 is repeated within its set; it first occurs on line %2 of %3.</source>
        <translation>L’id %1 è ripetuto nel suo insieme; compare la prima volta alla riga %2 di %3.</translation>
    </message>
    <message>
        <source>Give each document an id of its own.</source>
        <translation>Dai a ogni documento un id diverso.</translation>
    </message>
    <message>
        <source>The document is longer than the limit of %1 characters.</source>
        <translation>Il documento supera il limite di %1 caratteri.</translation>
    </message>
    <message>
        <source>Split it into several documents.</source>
        <translation>Dividi il contenuto in più documenti.</translation>
    </message>
    <message>
        <source>The target %1 has %2 classes in %3, more than the limit of %4.</source>
        <translation>L’obiettivo %1 ha %2 classi in %3, oltre il limite di %4.</translation>
    </message>
    <message>
        <source>Invented sample: its texts and labels are model-written.</source>
        <translation>Esempio inventato: testi ed etichette sono scritti da un modello.</translation>
    </message>
    <message>
        <source>The corpus has no attribute %1.</source>
        <translation>Il corpus non ha l’attributo %1.</translation>
    </message>
    <message>
        <source>The corpus has no task %1.</source>
        <translation>Il corpus non ha il task %1.</translation>
    </message>
    <message>
        <source>Automatic redaction is imperfect: some names and other personal details remain.</source>
        <translation>L’oscuramento automatico è imperfetto: restano alcuni nomi e altri dati personali.</translation>
    </message>
    <message>
        <source>There is no field %1.</source>
        <translation>Il campo %1 non esiste.</translation>
    </message>
    <message>
        <source>To search for such text, put it in quotation marks.</source>
        <translation>Per cercare un testo del genere, mettilo tra virgolette.</translation>
    </message>
    <message>
        <source>%1 needs a number, not %2.</source>
        <translation>%1 richiede un numero, non %2.</translation>
    </message>
    <message>
        <source>Write digits with no separator, as in words&lt;1000.</source>
        <translation>Scrivi le cifre senza separatori, come in words&lt;1000.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 non è un numero.</translation>
    </message>
    <message>
        <source>Write %1:VALUE.</source>
        <translation>Scrivi %1:VALORE.</translation>
    </message>
    <message>
        <source>There is no %1 %2.</source>
        <translation>%2 non esiste come %1.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Queste virgolette non vengono mai chiuse.</translation>
    </message>
    <message>
        <source>End the phrase with another.</source>
        <translation>Chiudile alla fine della frase.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 non ha un valore.</translation>
    </message>
    <message>
        <source>Write one after it, as in genre:diary or words&lt;10.</source>
        <translation>Scrivine uno subito dopo, come in genre:diary o words&lt;10.</translation>
    </message>
    <message>
        <source>Filters have no OR and no brackets: every term must hold.</source>
        <translation>I filtri non hanno OR né parentesi: ogni termine deve valere.</translation>
    </message>
    <message>
        <source>For one of several values write genre:diary,twitter; for one of several words, /\b(cat|dog)\b/.</source>
        <translation>Per uno tra più valori scrivi genre:diary,twitter; per una tra più parole, /\b(cane|gatto)\b/.</translation>
    </message>
    <message>
        <source>The filter is longer than the limit of %1 characters.</source>
        <translation>Il filtro supera il limite di %1 caratteri.</translation>
    </message>
    <message>
        <source>The search has more than the limit of %1 hits.</source>
        <translation>La ricerca supera il limite di %1 occorrenze.</translation>
    </message>
    <message>
        <source>Narrow the pattern, or filter the documents.</source>
        <translation>Restringi l’espressione o filtra i documenti.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Ricerca</translation>
    </message>
    <message>
        <source>The set %1 has %2 with no %3, which can be predicted but not scored.</source>
        <translation>L’insieme %1 ha %2 senza %3: la predizione è possibile, la valutazione no.</translation>
    </message>
    <message>
        <source>The set %1 has labels that no training document has (%2), so its task is open: the answer may be “someone else”.</source>
        <translation>L’insieme %1 ha etichette che nessun documento di addestramento ha (%2), quindi il suo task è aperto: la risposta può essere “qualcun altro”.</translation>
    </message>
    <message>
        <source>The set %1 has labels that no training document has (%2). They are scored as classes of their own, which no model can predict.</source>
        <translation>L’insieme %1 ha etichette che nessun documento di addestramento ha (%2). Sono valutate come classi a sé, che nessun modello può predire.</translation>
    </message>
    <message>
        <source>Training leaves out %1 with no %2.</source>
        <translation>L’addestramento esclude %1 senza %2.</translation>
    </message>
    <message>
        <source>No task uses %1 whose set (%2) is not training, validation or test.</source>
        <translation>Nessun task usa %1 il cui insieme (%2) non è di addestramento, validazione o test.</translation>
    </message>
    <message>
        <source>The task “unlabelled” predicts %1 with no %2, and has no scores.</source>
        <translation>Il task “unlabelled” predice %1 senza %2 e non ha punteggi.</translation>
    </message>
    <message>
        <source>Ordering documents</source>
        <translation>Ordinamento dei documenti</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>chiuso</translation>
    </message>
    <message>
        <source>open</source>
        <translation>aperto</translation>
    </message>
    <message>
        <source>verification</source>
        <translation>verifica</translation>
    </message>
    <message>
        <source>Indexing words</source>
        <translation>Indicizzazione delle parole</translation>
    </message>
    <message>
        <source>Indexing the words</source>
        <translation>Indicizzazione delle parole</translation>
    </message>
    <message>
        <source>Open a part of the corpus.</source>
        <translation>Apri una parte del corpus.</translation>
    </message>
    <message>
        <source>%1 is neither a built-in recipe nor a file.</source>
        <translation>%1 non è né una ricetta integrata né un file.</translation>
    </message>
    <message>
        <source>Two recipes are named %1.</source>
        <translation>Due ricette si chiamano %1.</translation>
    </message>
    <message>
        <source>Give each its own name.</source>
        <translation>Dai a ciascuna un nome diverso.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>kind of task</comment>
        <translation>Aperto</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Chiuso</translation>
    </message>
    <message>
        <source>In-genre</source>
        <translation>Intra-genere</translation>
    </message>
    <message>
        <source>Cross-genre</source>
        <translation>Inter-genere</translation>
    </message>
    <message>
        <source>There is no gold to score %1 against.</source>
        <translation>Non c’è un gold con cui valutare %1.</translation>
    </message>
    <message>
        <source>Use development scores (--dev), which need none.</source>
        <translation>Usa i punteggi di sviluppo (--dev), che non lo richiedono.</translation>
    </message>
    <message>
        <source>%1 has no lists or tools for the corpus’s language, %2.</source>
        <translation>%1 non ha liste né strumenti per la lingua del corpus (%2).</translation>
    </message>
    <message>
        <source>which is unknown</source>
        <translation>sconosciuta</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2.</source>
        <translation>Impossibile eseguire %1: %2.</translation>
    </message>
    <message>
        <source>Without %1 no family is left.</source>
        <translation>Senza %1 non resta nessuna famiglia.</translation>
    </message>
    <message>
        <source>the run has no recipe</source>
        <translation>l’esecuzione non ha una ricetta</translation>
    </message>
    <message>
        <source>Documents cannot be left out of %1.</source>
        <translation>Non si possono escludere documenti da %1.</translation>
    </message>
    <message>
        <source>Most of it is for the %1 models that are kept. Run fewer tasks or recipes at a time, or set max_features in the recipe.</source>
        <translation>Serve soprattutto per i modelli che vengono conservati (%1). Esegui meno task o ricette alla volta, o imposta max_features nella ricetta.</translation>
    </message>
    <message>
        <source>Most of it is for a model of %1 classes. Raise min_documents or set max_features in the recipe, or train on fewer classes.</source>
        <translation>Serve soprattutto per un modello di %1 classi. Aumenta min_documents o imposta max_features nella ricetta, oppure addestra su meno classi.</translation>
    </message>
    <message>
        <source>Most of it is for the features of the documents. Use fewer documents, fewer feature families, or fewer lengths of n-gram (min_n, max_n).</source>
        <translation>Serve soprattutto per le feature dei documenti. Usa meno documenti, meno famiglie di feature o meno lunghezze di n-grammi (min_n, max_n).</translation>
    </message>
    <message>
        <source>The recipe has no [[features]] section.</source>
        <translation>La ricetta non ha una sezione [[features]].</translation>
    </message>
    <message>
        <source>Head each family with [[features]], in double brackets.</source>
        <translation>Intesta ogni famiglia con [[features]], tra doppie parentesi quadre.</translation>
    </message>
    <message>
        <source>The recipe has no [learner] section.</source>
        <translation>La ricetta non ha una sezione [learner].</translation>
    </message>
    <message>
        <source>%1 must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>%1 deve essere una lista di testi, ad esempio [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>The key %1 is unknown here.</source>
        <translation>La chiave %1 non è prevista qui.</translation>
    </message>
    <message>
        <source>It belongs under [training].</source>
        <translation>Va sotto [training].</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 deve essere un testo tra virgolette.</translation>
    </message>
    <message>
        <source>This section names no %1.</source>
        <translation>In questa sezione manca %1.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotation marks.</source>
        <translation>%1 deve essere true o false, senza virgolette.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 non può essere %2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 deve essere un numero intero da %2 a %3.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 deve essere un numero da %2 a %3.</translation>
    </message>
    <message>
        <source>Weighs small classes up: 0 not at all, 1 until all classes weigh the same</source>
        <translation>Dà più peso alle classi piccole: 0 per nulla, 1 finché tutte le classi pesano uguale</translation>
    </message>
    <message>
        <source>Weighs small genres up: 0 not at all, 1 until all genres weigh the same</source>
        <translation>Dà più peso ai generi piccoli: 0 per nulla, 1 finché tutti i generi pesano uguale</translation>
    </message>
    <message>
        <source>In-genre, also trains on the other genres, with this weight</source>
        <translation>Nei task intra-genere addestra anche sugli altri generi, con questo peso</translation>
    </message>
    <message>
        <source>Makes confidences probabilities, with a second model on held-out documents</source>
        <translation>Trasforma le confidenze in probabilità, con un secondo modello su documenti tenuti da parte</translation>
    </message>
    <message>
        <source>Transductive: trains again with this share of the surest test predictions</source>
        <translation>Trasduttivo: riaddestra con questa quota delle predizioni di test più sicure</translation>
    </message>
    <message>
        <source>Transductive: moves the mean test scores to the mean training scores</source>
        <translation>Trasduttivo: porta i punteggi medi del test su quelli dell’addestramento</translation>
    </message>
    <message>
        <source>%1 cannot learn from %2, whose z-scores can be negative.</source>
        <translation>%1 non può apprendere da %2, i cui z-score possono essere negativi.</translation>
    </message>
    <message>
        <source>Leave the family out, or choose the learner “maxent”.</source>
        <translation>Escludi la famiglia o scegli l’algoritmo “maxent”.</translation>
    </message>
    <message>
        <source>Set weighting to “count”, or choose the learner “maxent”.</source>
        <translation>Imposta weighting a “count” o scegli l’algoritmo “maxent”.</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1.</source>
        <translation>Questo non è TOML valido. %1.</translation>
    </message>
    <message>
        <source>Each line is a [section] or key = value, with text in quotation marks.</source>
        <translation>Ogni riga è una [sezione] o chiave = valore, con il testo tra virgolette.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Qualcun altro</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Nessuna risposta</translation>
    </message>
    <message>
        <source>No task matches %1.</source>
        <translation>Nessun task corrisponde a %1.</translation>
    </message>
    <message>
        <source>The corpus has no genre %1.</source>
        <translation>Il corpus non ha il genere %1.</translation>
    </message>
    <message>
        <source>%1 runs without %2: Ductus has no lists or tools there for the corpus&apos;s language, %3.</source>
        <translation>%1 viene eseguita senza %2: Ductus non ha le liste o gli strumenti necessari per la lingua del corpus (%3).</translation>
    </message>
    <message>
        <source>%1 runs without %2 on the tasks in %3: Ductus has no lists or tools there for that language.</source>
        <translation>%1 viene eseguita senza %2 sui task in lingua %3: Ductus non ha le liste o gli strumenti necessari per quella lingua.</translation>
    </message>
    <message>
        <source>verification needs another training set, with other authors, as background</source>
        <translation>la verifica richiede come sfondo un altro insieme di addestramento, con altri autori</translation>
    </message>
    <message>
        <source>there are more classes than the limit of %1</source>
        <translation>le classi superano il limite di %1</translation>
    </message>
    <message>
        <source>training needs documents of at least two classes</source>
        <translation>l’addestramento richiede documenti di almeno due classi</translation>
    </message>
    <message>
        <source>none of the recipe&apos;s families has anything for the corpus&apos;s language</source>
        <translation>nessuna famiglia della ricetta ha risorse per la lingua del corpus</translation>
    </message>
    <message>
        <source>the learner %1 is for verification only</source>
        <translation>l’algoritmo %1 serve solo per la verifica</translation>
    </message>
    <message>
        <source>an in-genre task needs its genre among those trained on, and a cross-genre task needs it left out</source>
        <translation>un task intra-genere richiede che il suo genere sia tra quelli di addestramento, un task inter-genere che ne sia escluso</translation>
    </message>
    <message>
        <source>the min_documents of %1 is more than there are training documents</source>
        <translation>il min_documents di %1 supera il numero dei documenti di addestramento</translation>
    </message>
    <message>
        <source>The corpus has no task.</source>
        <translation>Il corpus non ha task.</translation>
    </message>
    <message>
        <source>Training needs labelled documents of at least two classes.</source>
        <translation>L’addestramento richiede documenti etichettati di almeno due classi.</translation>
    </message>
    <message>
        <source>first person, feminine</source>
        <translation>prima persona, femminile</translation>
    </message>
    <message>
        <source>first person, masculine</source>
        <translation>prima persona, maschile</translation>
    </message>
    <message>
        <source>Italian first-person agreement outside quotations, as in “sono andata”</source>
        <translation>Accordo in prima persona in italiano fuori dalle citazioni, come in “sono andata”</translation>
    </message>
    <message>
        <source>Runs of words reduced to their frequency, length, punctuation, shape or vowels</source>
        <translation>Sequenze di parole ridotte a frequenza, lunghezza, punteggiatura, forma o vocali</translation>
    </message>
    <message>
        <source>What is left of a word</source>
        <translation>Ciò che resta di una parola</translation>
    </message>
    <message>
        <source>Runs of characters, with case and inner white space kept</source>
        <translation>Sequenze di caratteri, con maiuscole e spazi interni conservati</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clustering</translation>
    </message>
    <message>
        <source>distance to cluster %1 of %2</source>
        <translation>distanza dal cluster %1 di %2</translation>
    </message>
    <message>
        <source>Distances to clusters of the training documents, in another family&apos;s features</source>
        <translation>Distanze dai cluster dei documenti di addestramento, nelle feature di un’altra famiglia</translation>
    </message>
    <message>
        <source>The family whose features are clustered</source>
        <translation>La famiglia sulle cui feature si formano i cluster</translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation>Il numero di cluster</translation>
    </message>
    <message>
        <source>type–token ratio</source>
        <translation>rapporto tipi/token</translation>
    </message>
    <message>
        <source>words used once</source>
        <translation>parole usate una volta</translation>
    </message>
    <message>
        <source>Yule&apos;s K</source>
        <translation>K di Yule</translation>
    </message>
    <message>
        <source>readability: ARI</source>
        <translation>leggibilità: ARI</translation>
    </message>
    <message>
        <source>readability: Gulpease</source>
        <translation>leggibilità: Gulpease</translation>
    </message>
    <message>
        <source>readability: LIX</source>
        <translation>leggibilità: LIX</translation>
    </message>
    <message>
        <source>Richness of vocabulary and readability</source>
        <translation>Ricchezza lessicale e leggibilità</translation>
    </message>
    <message>
        <source>Words in each window of the type–token ratio</source>
        <translation>Parole in ogni finestra del rapporto tipi/token</translation>
    </message>
    <message>
        <source>Counting features</source>
        <translation>Conteggio delle feature</translation>
    </message>
    <message>
        <source>ends: %1</source>
        <translation>fine: %1</translation>
    </message>
    <message>
        <source>begins: %1</source>
        <translation>inizio: %1</translation>
    </message>
    <message>
        <source>The first and the last characters and words of a text</source>
        <translation>I caratteri e le parole iniziali e finali di un testo</translation>
    </message>
    <message>
        <source>Most characters to take from each end</source>
        <translation>Massimo di caratteri da prendere a ogni estremità</translation>
    </message>
    <message>
        <source>Most tokens to take from each end</source>
        <translation>Massimo di token da prendere a ogni estremità</translation>
    </message>
    <message>
        <source>date</source>
        <translation>data</translation>
    </message>
    <message>
        <source>time</source>
        <translation>ora</translation>
    </message>
    <message>
        <source>money</source>
        <translation>importo</translation>
    </message>
    <message>
        <source>percentage</source>
        <translation>percentuale</translation>
    </message>
    <message>
        <source>number</source>
        <translation>numero</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>%1 (qualsiasi)</translation>
    </message>
    <message>
        <source>Dates, times, money, numbers and capitalised names, and how they are written</source>
        <translation>Date, ore, importi, numeri e nomi con la maiuscola, e come sono scritti</translation>
    </message>
    <message>
        <source>family</source>
        <translation>famiglia</translation>
    </message>
    <message>
        <source>The language of the text; auto is the corpus&apos;s</source>
        <translation>La lingua del testo; auto è quella del corpus</translation>
    </message>
    <message>
        <source>length of the text</source>
        <translation>lunghezza del testo</translation>
    </message>
    <message>
        <source>number of lines</source>
        <translation>numero di righe</translation>
    </message>
    <message>
        <source>length of lines</source>
        <translation>lunghezza delle righe</translation>
    </message>
    <message>
        <source>empty lines</source>
        <translation>righe vuote</translation>
    </message>
    <message>
        <source>indented lines</source>
        <translation>righe rientrate</translation>
    </message>
    <message>
        <source>length of words</source>
        <translation>lunghezza delle parole</translation>
    </message>
    <message>
        <source>words of 1–3 letters</source>
        <translation>parole di 1–3 lettere</translation>
    </message>
    <message>
        <source>words of 8+ letters</source>
        <translation>parole di 8+ lettere</translation>
    </message>
    <message>
        <source>capitalised words</source>
        <translation>parole con iniziale maiuscola</translation>
    </message>
    <message>
        <source>words in capitals</source>
        <translation>parole in maiuscolo</translation>
    </message>
    <message>
        <source>length of sentences</source>
        <translation>lunghezza delle frasi</translation>
    </message>
    <message>
        <source>sentences that begin in lower case</source>
        <translation>frasi con iniziale minuscola</translation>
    </message>
    <message>
        <source>Lengths of lines, words and sentences, empty lines and capitalisation</source>
        <translation>Lunghezza di righe, parole e frasi, righe vuote e uso delle maiuscole</translation>
    </message>
    <message>
        <source>Runs of characters with all white space and punctuation kept, and words masked</source>
        <translation>Sequenze di caratteri con tutti gli spazi e la punteggiatura, e le parole mascherate</translation>
    </message>
    <message>
        <source>Reduces letters to A or a, and digits to 0</source>
        <translation>Riduce le lettere ad A o a, e le cifre a 0</translation>
    </message>
    <message>
        <source>pronouns</source>
        <translation>pronomi</translation>
    </message>
    <message>
        <source>modals</source>
        <translation>modali</translation>
    </message>
    <message>
        <source>discourse-markers</source>
        <translation>segnali discorsivi</translation>
    </message>
    <message>
        <source>contractions</source>
        <translation>contrazioni</translation>
    </message>
    <message>
        <source>slang</source>
        <translation>gergo</translation>
    </message>
    <message>
        <source>emoticons</source>
        <translation>emoticon</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>%1 (totale)</translation>
    </message>
    <message>
        <source>Articles, prepositions, pronouns, conjunctions and auxiliaries</source>
        <translation>Articoli, preposizioni, pronomi, congiunzioni e ausiliari</translation>
    </message>
    <message>
        <source>Pronouns, modals, discourse markers, contractions, slang and emoticons</source>
        <translation>Pronomi, modali, segnali discorsivi, contrazioni, gergo ed emoticon</translation>
    </message>
    <message>
        <source>The list to count</source>
        <translation>La lista da contare</translation>
    </message>
    <message>
        <source>min_n is %1, which is more than max_n, %2.</source>
        <translation>min_n vale %1, più di max_n, che vale %2.</translation>
    </message>
    <message>
        <source>The shortest n-gram</source>
        <translation>L’n-gramma più corto</translation>
    </message>
    <message>
        <source>The longest n-gram</source>
        <translation>L’n-gramma più lungo</translation>
    </message>
    <message>
        <source>Tagging parts of speech</source>
        <translation>Annotazione delle parti del discorso</translation>
    </message>
    <message>
        <source>Runs of parts of speech, with and without morphology, by Apertium&apos;s taggers</source>
        <translation>Sequenze di parti del discorso, con e senza morfologia, dai tagger di Apertium</translation>
    </message>
    <message>
        <source>Word classes alone, or with gender, number, tense and person</source>
        <translation>Solo le classi di parole, o anche genere, numero, tempo e persona</translation>
    </message>
    <message>
        <source>Modelling the language</source>
        <translation>Stima del modello linguistico</translation>
    </message>
    <message>
        <source>perplexity of words</source>
        <translation>perplessità delle parole</translation>
    </message>
    <message>
        <source>perplexity of characters</source>
        <translation>perplessità dei caratteri</translation>
    </message>
    <message>
        <source>How surprising the characters and words are to a model of the training text</source>
        <translation>Quanto caratteri e parole sorprendono un modello del testo di addestramento</translation>
    </message>
    <message>
        <source>The longest n-gram of the character model</source>
        <translation>L’n-gramma più lungo del modello di caratteri</translation>
    </message>
    <message>
        <source>The longest n-gram of the word model</source>
        <translation>L’n-gramma più lungo del modello di parole</translation>
    </message>
    <message>
        <source>spacing: %1</source>
        <translation>spaziatura: %1</translation>
    </message>
    <message>
        <source>Punctuation marks and emoji, their runs, and the spacing around them</source>
        <translation>Segni di punteggiatura ed emoji, le loro sequenze e gli spazi che li circondano</translation>
    </message>
    <message>
        <source>correct spelling</source>
        <translation>grafia corretta</translation>
    </message>
    <message>
        <source>misspelling</source>
        <translation>errore ortografico</translation>
    </message>
    <message>
        <source>US spelling</source>
        <translation>grafia americana</translation>
    </message>
    <message>
        <source>UK spelling</source>
        <translation>grafia britannica</translation>
    </message>
    <message>
        <source>Misspellings, and US or UK spellings, by Hunspell&apos;s dictionaries</source>
        <translation>Errori ortografici e grafie americane o britanniche, dai dizionari di Hunspell</translation>
    </message>
    <message>
        <source>The last letters of words, in lower case</source>
        <translation>Le ultime lettere delle parole, in minuscolo</translation>
    </message>
    <message>
        <source>Multiplies the family&apos;s values</source>
        <translation>Moltiplica i valori della famiglia</translation>
    </message>
    <message>
        <source>Training documents that a feature must occur in</source>
        <translation>Documenti di addestramento in cui una feature deve comparire</translation>
    </message>
    <message>
        <source>Keeps only the most frequent features; 0 keeps all</source>
        <translation>Tiene solo le feature più frequenti; 0 le tiene tutte</translation>
    </message>
    <message>
        <source>How a count becomes a value</source>
        <translation>Come un conteggio diventa un valore</translation>
    </message>
    <message>
        <source>With z-score weighting, every document has a value for every feature.</source>
        <translation>Con la pesatura z-score, ogni documento ha un valore per ogni feature.</translation>
    </message>
    <message>
        <source>Set max_features to %1 or fewer.</source>
        <translation>Imposta max_features a %1 o meno.</translation>
    </message>
    <message>
        <source>Words and runs of words, in lower case and with punctuation</source>
        <translation>Parole e sequenze di parole, in minuscolo e con la punteggiatura</translation>
    </message>
    <message>
        <source>Reading the archive</source>
        <translation>Lettura dell’archivio</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of %1 files.</source>
        <translation>L’archivio supera il limite di %1 file.</translation>
    </message>
    <message>
        <source>The archive is encrypted.</source>
        <translation>L’archivio è cifrato.</translation>
    </message>
    <message>
        <source>Unpack it, and open the folder.</source>
        <translation>Estrailo e apri la cartella.</translation>
    </message>
    <message>
        <source>Not read: links in an archive are not followed.</source>
        <translation>Non letto: i collegamenti in un archivio non vengono seguiti.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GB.</source>
        <translation>Il file supera il limite di 1 GB.</translation>
    </message>
    <message>
        <source>Split it into several files.</source>
        <translation>Dividi il contenuto in più file.</translation>
    </message>
    <message>
        <source>The archive expands to more than the limit of %1 MB for one of its size.</source>
        <translation>Una volta estratto, l’archivio supera il limite di %1 MB previsto per le sue dimensioni.</translation>
    </message>
    <message>
        <source>If you trust it, unpack it and open the folder.</source>
        <translation>Se ti fidi, estrailo e apri la cartella.</translation>
    </message>
    <message>
        <source>The archive is damaged.</source>
        <translation>L’archivio è danneggiato.</translation>
    </message>
    <message>
        <source>The archive is damaged: %1.</source>
        <translation>L’archivio è danneggiato: %1.</translation>
    </message>
    <message>
        <source>It may be truncated; get a whole copy.</source>
        <translation>Potrebbe essere troncato; procurati una copia integra.</translation>
    </message>
    <message>
        <source>Finding sets and labels</source>
        <translation>Ricerca di insiemi ed etichette</translation>
    </message>
    <message>
        <source>It is kept as a plain attribute.</source>
        <translation>Resta come semplice attributo.</translation>
    </message>
    <message>
        <source>%1 gives no split: its values (%2) do not name training and test sets.</source>
        <translation>%1 non dà una partizione: i suoi valori (%2) non indicano insiemi di addestramento e di test.</translation>
    </message>
    <message>
        <source>%1 has %2 values, more than the limit of %3 genres.</source>
        <translation>%1 ha %2 valori, oltre il limite di %3 generi.</translation>
    </message>
    <message>
        <source>The genre tasks do not test %1 with no genre.</source>
        <translation>I task per genere escludono dal test %1 senza genere.</translation>
    </message>
    <message>
        <source>The %1 %2 was read as no label, not as a class.</source>
        <translation>Il valore %2 di %1 è stato letto come assenza di etichetta, non come classe.</translation>
    </message>
    <message>
        <source>This corpus is not a table, so it has no column %1.</source>
        <translation>Questo corpus non è una tabella, quindi non ha una colonna %1.</translation>
    </message>
    <message>
        <source>The ids cannot be the target: there would be as many classes as documents.</source>
        <translation>Gli id non possono essere l’obiettivo: ci sarebbero tante classi quanti documenti.</translation>
    </message>
    <message>
        <source>the id %1 is repeated</source>
        <translation>l’id %1 è ripetuto</translation>
    </message>
    <message>
        <source>no document has the id %1</source>
        <translation>nessun documento ha l’id %1</translation>
    </message>
    <message>
        <source>the document %1 has no row</source>
        <translation>il documento %1 non ha una riga</translation>
    </message>
    <message>
        <source>The line %1 is not an id and a label.</source>
        <translation>La riga %1 non è formata da un id e un’etichetta.</translation>
    </message>
    <message>
        <source>Gold has one document to a line, as in “12&lt;tab&gt;F”, perhaps under a header.</source>
        <translation>Il gold ha un documento per riga, come in “12&lt;tab&gt;F”, eventualmente sotto un’intestazione.</translation>
    </message>
    <message>
        <source>The gold has no column for the %1.</source>
        <translation>Il gold non ha una colonna per %1.</translation>
    </message>
    <message>
        <source>Head its columns “id” and %1.</source>
        <translation>Intesta le sue colonne “id” e %1.</translation>
    </message>
    <message>
        <source>This row is not an id and a label.</source>
        <translation>Questa riga non è formata da un id e un’etichetta.</translation>
    </message>
    <message>
        <source>The %1 is written both %2 and %3; %2 was read as %3 in %4.</source>
        <translation>Un valore di %1 è scritto sia %2 sia %3; %2 è stato letto come %3 in %4.</translation>
    </message>
    <message>
        <source>The %1 %2 (%4) may mean the same as %3. They were kept as two classes.</source>
        <translation>Il valore %2 di %1 (%4) potrebbe equivalere a %3. Sono rimasti due classi distinte.</translation>
    </message>
    <message>
        <source>The gold fits %1 neither by id nor by position: it has %2 for %3, and %4.</source>
        <translation>Il gold non corrisponde a %1 né per id né per posizione: ha %2 per %3, e %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct it, or move it away to work without gold.</source>
        <translation>Correggilo, o spostalo altrove per lavorare senza gold.</translation>
    </message>
    <message>
        <source>The gold numbers its rows instead of giving the ids of %1, so its %2 labels were aligned by position.</source>
        <translation>Il gold numera le righe invece di dare gli id di %1, quindi le sue %2 etichette sono state allineate per posizione.</translation>
    </message>
    <message>
        <source>The gold&apos;s numbers could be row numbers or the ids of %1, which come in another order. They were read as ids.</source>
        <translation>I numeri del gold potrebbero essere numeri di riga oppure gli id di %1, che sono in un altro ordine. Sono stati letti come id.</translation>
    </message>
    <message>
        <source>The gold says %1, but the document %2 of %3 is already labelled %4.</source>
        <translation>Il gold dice %1, ma il documento %2 di %3 ha già l’etichetta %4.</translation>
    </message>
    <message>
        <source>The %1 %2 differs from %3 only in letter case and was read as %3 in %4.</source>
        <translation>Il valore %2 di %1 differisce da %3 solo per maiuscole e minuscole ed è stato letto come %3 in %4.</translation>
    </message>
    <message>
        <source>This document has no %1.</source>
        <translation>In questo documento manca %1.</translation>
    </message>
    <message>
        <source>Write it as in &lt;doc id=&quot;1&quot; genre=&quot;diary&quot; gender=&quot;F&quot;&gt;.</source>
        <translation>Scrivilo come in &lt;doc id=&quot;1&quot; genre=&quot;diary&quot; gender=&quot;F&quot;&gt;.</translation>
    </message>
    <message>
        <source>The tag &lt;%1&gt; is outside any document.</source>
        <translation>Il tag &lt;%1&gt; è fuori da ogni documento.</translation>
    </message>
    <message>
        <source>The file ends before &lt;/%1&gt;: it is truncated.</source>
        <translation>Il file finisce prima di &lt;/%1&gt;: è troncato.</translation>
    </message>
    <message>
        <source>The file holds no document.</source>
        <translation>Il file non contiene documenti.</translation>
    </message>
    <message>
        <source>The file mixes labelled documents with %1 without a gender, taken as its test set.</source>
        <translation>Oltre ai documenti etichettati, il file ha %1 senza indicazione del sesso: questa parte è considerata il suo insieme di test.</translation>
    </message>
    <message>
        <source>Training leaves out %1 without a gender.</source>
        <translation>L’addestramento esclude %1 senza indicazione del sesso.</translation>
    </message>
    <message>
        <source>No gold was found for the %1 test set: it can be read and predicted, but not scored.</source>
        <translation>Nessun gold trovato per l’insieme di test %1: si può leggere e predire, ma non valutare.</translation>
    </message>
    <message>
        <source>The %1 test set has the label %2, which no training document has; it is scored as a class of its own.</source>
        <translation>L’insieme di test %1 ha l’etichetta %2, che nessun documento di addestramento ha; è valutata come classe a sé.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lettura</translation>
    </message>
    <message>
        <source>The gold fits no test set, by id or by position.</source>
        <translation>Il gold non corrisponde a nessun insieme di test, né per id né per posizione.</translation>
    </message>
    <message>
        <source>The gold fits %1 alike.</source>
        <translation>Il gold corrisponde ugualmente a %1.</translation>
    </message>
    <message>
        <source>Put its genre in the file&apos;s name, as in test_%1.gold.</source>
        <translation>Metti il suo genere nel nome del file, come in test_%1.gold.</translation>
    </message>
    <message>
        <source>Not used: there is no test set for this gold.</source>
        <translation>Non usato: non c’è un insieme di test per questo gold.</translation>
    </message>
    <message>
        <source>%1 in %2 format. %3</source>
        <translation>%1 in formato %2. %3</translation>
    </message>
    <message>
        <source>None has a label.</source>
        <translation>Non ci sono etichette.</translation>
    </message>
    <message>
        <source>The target %1 has %2: %3.</source>
        <translation>L’obiettivo %1 ha %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n classes</source>
        <translation>
            <numerusform>%n classe</numerusform>
            <numerusform>%n classi</numerusform>
        </translation>
    </message>
    <message>
        <source>id</source>
        <translation>id</translation>
    </message>
    <message>
        <source>text</source>
        <translation>testo</translation>
    </message>
    <message>
        <source>There is no task: the corpus can be read and searched.</source>
        <translation>Non ci sono task: puoi leggere il corpus e farvi ricerche.</translation>
    </message>
    <message>
        <source>Tasks: %1.</source>
        <translation>Task: %1.</translation>
    </message>
    <message>
        <source>from the files</source>
        <translation>dai file</translation>
    </message>
    <message>
        <source>A record here is not a JSON object.</source>
        <translation>Qui un record non è un oggetto JSON.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>La tabella supera il limite di %1 celle.</translation>
    </message>
    <message>
        <source>The records have more than the limit of %1 keys.</source>
        <translation>I record superano il limite di %1 chiavi.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Questo non è JSON valido: %1.</translation>
    </message>
    <message>
        <source>Write one object on each line, or one array of objects.</source>
        <translation>Scrivi un oggetto per riga, oppure un solo array di oggetti.</translation>
    </message>
    <message>
        <source>Parsing</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>The address %1 is merged into two authors.</source>
        <translation>L’indirizzo %1 è assegnato a due autori.</translation>
    </message>
    <message>
        <source>List all of an author&apos;s addresses together.</source>
        <translation>Elenca insieme tutti gli indirizzi di un autore.</translation>
    </message>
    <message>
        <source>No message is from %1, which was to be merged.</source>
        <translation>Nessun messaggio proviene da %1, che era tra gli indirizzi da unire.</translation>
    </message>
    <message>
        <source>Finding copies</source>
        <translation>Ricerca delle copie</translation>
    </message>
    <message>
        <source>There is no task: cv needs two senders with two messages each.</source>
        <translation>Non ci sono task: cv richiede due mittenti con due messaggi ciascuno.</translation>
    </message>
    <message>
        <source>The task cv leaves out %1 (set:%2): %3.</source>
        <translation>Il task cv esclude %1 (set:%2): %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n messages</source>
        <translation>
            <numerusform>%n messaggio</numerusform>
            <numerusform>%n messaggi</numerusform>
        </translation>
    </message>
    <message>
        <source>each repeats the sender and text of an earlier one</source>
        <translation>mittente e testo ripetono quelli di un messaggio precedente</translation>
    </message>
    <message>
        <source>a sender with one message cannot be both learned and tested</source>
        <translation>un mittente con un solo messaggio non può stare sia nell’addestramento sia nel test</translation>
    </message>
    <message>
        <source>it keeps to the %1 senders who wrote most</source>
        <translation>si limita ai %1 mittenti che hanno scritto di più</translation>
    </message>
    <message>
        <source>each lacks a sender, or has no text once any quotations are left out</source>
        <translation>manca il mittente, o non resta testo una volta tolte le citazioni</translation>
    </message>
    <message>
        <source>No message here can be read: the headers are damaged.</source>
        <translation>Qui nessun messaggio è leggibile: le intestazioni sono danneggiate.</translation>
    </message>
    <message>
        <source>Making documents</source>
        <translation>Creazione dei documenti</translation>
    </message>
    <message>
        <source>mail</source>
        <translation>e-mail</translation>
    </message>
    <message>
        <source>Split the mailbox.</source>
        <translation>Dividi la casella di posta.</translation>
    </message>
    <message>
        <source>The message is not valid %1 and was read as %2.</source>
        <translation>Il messaggio non è valido come %1 ed è stato letto come %2.</translation>
    </message>
    <message>
        <source>Not read: the message&apos;s headers are damaged.</source>
        <translation>Non letto: le intestazioni del messaggio sono danneggiate.</translation>
    </message>
    <message>
        <source>The message&apos;s headers are not valid UTF-8 and were read as %1.</source>
        <translation>Le intestazioni del messaggio non sono UTF-8 valido e sono state lette come %1.</translation>
    </message>
    <message>
        <source>The message is damaged or cut short; some of its text may be missing.</source>
        <translation>Il messaggio è danneggiato o troncato; potrebbe mancare parte del testo.</translation>
    </message>
    <message>
        <source>The message names no sender, so it has no author.</source>
        <translation>Il messaggio non indica un mittente, quindi non ha autore.</translation>
    </message>
    <message>
        <source>Finding names</source>
        <translation>Ricerca dei nomi</translation>
    </message>
    <message>
        <source>Redacting</source>
        <translation>Oscuramento</translation>
    </message>
    <message>
        <source>The text %1 is outside any document.</source>
        <translation>Il testo %1 è fuori da ogni documento.</translation>
    </message>
    <message>
        <source>Move it into a document or remove it.</source>
        <translation>Spostalo in un documento o rimuovilo.</translation>
    </message>
    <message>
        <source>The tag %1 gives %2 twice.</source>
        <translation>Il tag %1 indica %2 due volte.</translation>
    </message>
    <message>
        <source>The file ends inside the tag %1: it is truncated.</source>
        <translation>Il file finisce dentro il tag %1: è troncato.</translation>
    </message>
    <message>
        <source>The tag %1 is malformed.</source>
        <translation>Il tag %1 è malformato.</translation>
    </message>
    <message>
        <source>This document is not closed before the next begins on line %1.</source>
        <translation>Questo documento non è chiuso prima che inizi il successivo, alla riga %1.</translation>
    </message>
    <message>
        <source>Add the missing %1.</source>
        <translation>Aggiungi il %1 mancante.</translation>
    </message>
    <message>
        <source>This document is not closed: the file ends before its %1.</source>
        <translation>Questo documento non è chiuso: il file finisce prima del suo %1.</translation>
    </message>
    <message>
        <source>The file may be truncated; get a whole copy.</source>
        <translation>Il file potrebbe essere troncato; procurati una copia integra.</translation>
    </message>
    <message>
        <source>Not used as ground truth: it needs “truth” or “gold” in its name, and a test set with its name or ids.</source>
        <translation>Non usato come gold: servono “truth” o “gold” nel nome e un insieme di test con il suo nome o i suoi id.</translation>
    </message>
    <message>
        <source>The set %1 is also in %2.</source>
        <translation>L’insieme %1 è anche in %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of the files.</source>
        <translation>Rinomina o rimuovi uno dei file.</translation>
    </message>
    <message>
        <source>The ground truth has ids of both %1 and %2.</source>
        <translation>Il gold ha id sia di %1 sia di %2.</translation>
    </message>
    <message>
        <source>Name it after its set, as in GroundTruth%1.xml.</source>
        <translation>Dagli il nome del suo insieme, come in GroundTruth%1.xml.</translation>
    </message>
    <message>
        <source>Training leaves out %1 without an author.</source>
        <translation>L’addestramento esclude %1 senza autore.</translation>
    </message>
    <message>
        <source>No ground truth was found for %1: it can be read and predicted, but not scored.</source>
        <translation>Nessun gold trovato per %1: si può leggere e predire, ma non valutare.</translation>
    </message>
    <message>
        <source>%1 has no training set of its name, such as LargeTrain for LargeTest.</source>
        <translation>%1 non ha un insieme di addestramento dal nome corrispondente, come LargeTrain per LargeTest.</translation>
    </message>
    <message>
        <source>This document has no id.</source>
        <translation>Questo documento non ha un id.</translation>
    </message>
    <message>
        <source>Write it as in &lt;text file=&quot;a1.xml&quot;&gt;.</source>
        <translation>Scrivilo come in &lt;text file=&quot;a1.xml&quot;&gt;.</translation>
    </message>
    <message>
        <source>A redaction tag outside the body was skipped.</source>
        <translation>Un tag di oscuramento fuori dal corpo è stato ignorato.</translation>
    </message>
    <message>
        <source>The tag &lt;%1&gt; is out of place.</source>
        <translation>Il tag &lt;%1&gt; è fuori posto.</translation>
    </message>
    <message>
        <source>A document has one &lt;author&gt; and one &lt;body&gt;.</source>
        <translation>Un documento ha un solo &lt;author&gt; e un solo &lt;body&gt;.</translation>
    </message>
    <message>
        <source>This document has no &lt;body&gt;.</source>
        <translation>Questo documento non ha un &lt;body&gt;.</translation>
    </message>
    <message>
        <source>This entry of the ground truth names no author.</source>
        <translation>Questa voce del gold non indica un autore.</translation>
    </message>
    <message>
        <source>Get a whole copy.</source>
        <translation>Procurati una copia integra.</translation>
    </message>
    <message>
        <source>An entry has no %1.</source>
        <translation>In una voce manca %1.</translation>
    </message>
    <message>
        <source>Two problems are named %1.</source>
        <translation>Due problemi si chiamano %1.</translation>
    </message>
    <message>
        <source>Open the folder of one collection.</source>
        <translation>Apri la cartella di una sola raccolta.</translation>
    </message>
    <message>
        <source>Not read: the file is part of no problem.</source>
        <translation>Non letto: il file non fa parte di nessun problema.</translation>
    </message>
    <message>
        <source>No collection-info.json gives the language of %1.</source>
        <translation>Nessun collection-info.json indica la lingua di %1.</translation>
    </message>
    <message>
        <source>The problem lists no candidate.</source>
        <translation>Il problema non elenca candidati.</translation>
    </message>
    <message>
        <source>%1 has no ground truth: it can be predicted, but not scored. It is taken to be open, as it has the fandom-info.json of PAN 2019.</source>
        <translation>%1 non ha un gold: si può predire, ma non valutare. È considerato aperto, perché ha il fandom-info.json di PAN 2019.</translation>
    </message>
    <message>
        <source>%1 has no ground truth: it can be predicted, but not scored. It is taken to be closed, as in PAN 2018.</source>
        <translation>%1 non ha un gold: si può predire, ma non valutare. È considerato chiuso, come in PAN 2018.</translation>
    </message>
    <message>
        <source>There are no texts in the folder %1.</source>
        <translation>Non ci sono testi nella cartella %1.</translation>
    </message>
    <message>
        <source>Open the folder of the problem or its collection, and check that it is whole.</source>
        <translation>Apri la cartella del problema o della sua raccolta e controlla che sia completa.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Questo non è XML ben formato: %1</translation>
    </message>
    <message>
        <source>Correct the file, or get a whole copy.</source>
        <translation>Correggi il file o procurati una copia integra.</translation>
    </message>
    <message>
        <source>The truth says %1, but the %2 of %3 is already given as %4.</source>
        <translation>Il gold dice %1, ma il valore di %2 per %3 è già indicato come %4.</translation>
    </message>
    <message>
        <source>Correct one of them.</source>
        <translation>Correggi uno dei due.</translation>
    </message>
    <message>
        <source>Both %1 and %2 have the id %3.</source>
        <translation>Sia %1 sia %2 hanno l’id %3.</translation>
    </message>
    <message>
        <source>Keep each truth file in the folder of its authors.</source>
        <translation>Tieni ogni file truth nella cartella dei suoi autori.</translation>
    </message>
    <message>
        <source>No truth was found for %1: the test set can be predicted, but not scored.</source>
        <translation>Nessun gold trovato per %1: l’insieme di test si può predire, ma non valutare.</translation>
    </message>
    <message>
        <source>No truth was found for %1, left out of training.</source>
        <translation>L’addestramento esclude %1 di cui non è stato trovato il gold.</translation>
    </message>
    <message numerus="yes">
        <source>%n authors</source>
        <translation>
            <numerusform>%n autore</numerusform>
            <numerusform>%n autori</numerusform>
        </translation>
    </message>
    <message>
        <source>The truth names %1 without a file, first %2.</source>
        <translation>Il gold indica %1 senza file; il primo è %2.</translation>
    </message>
    <message>
        <source>PAN profiling</source>
        <translation>PAN profiling</translation>
    </message>
    <message>
        <source>The line %1 is not an id and as many labels as the first line has.</source>
        <translation>La riga %1 non è formata da un id e da tante etichette quante ne ha la prima riga.</translation>
    </message>
    <message>
        <source>Write it as in “ID:::F:::25-34”.</source>
        <translation>Scrivila come in “ID:::F:::25-34”.</translation>
    </message>
    <message>
        <source>%1 under %2 is not a score from 0 to 1.</source>
        <translation>%1 sotto %2 non è un punteggio da 0 a 1.</translation>
    </message>
    <message>
        <source>Write it as 0.658 or as 65.8%, or leave the cell empty.</source>
        <translation>Scrivilo come 0.658 o come 65.8%, oppure lascia vuota la cella.</translation>
    </message>
    <message>
        <source>This row names no system.</source>
        <translation>Questa riga non indica un sistema.</translation>
    </message>
    <message>
        <source>Name it in every row.</source>
        <translation>Indicalo in ogni riga.</translation>
    </message>
    <message>
        <source>Head the columns system, task and accuracy, or macro precision, macro recall, macro F1 and the same for micro; for verification, precision, recall and F1.</source>
        <translation>Intesta le colonne system, task e accuracy, oppure macro precision, macro recall, macro F1 e lo stesso per micro; per la verifica, precision, recall e F1.</translation>
    </message>
    <message>
        <source>No column is headed %1.</source>
        <translation>Nessuna colonna ha l’intestazione %1.</translation>
    </message>
    <message>
        <source>This row has no score that can be ranked, and is left out.</source>
        <translation>Questa riga non ha punteggi utili per la classifica e viene esclusa.</translation>
    </message>
    <message>
        <source>%1 already has scores on %2, in line %3.</source>
        <translation>%1 ha già punteggi su %2, alla riga %3.</translation>
    </message>
    <message>
        <source>Give each run its own name.</source>
        <translation>Dai a ogni esecuzione un nome diverso.</translation>
    </message>
    <message>
        <source>%1 %2 left out. %3</source>
        <translation>%1 %2 fuori dalla classifica. %3</translation>
    </message>
    <message numerus="yes">
        <source>%n rows are</source>
        <translation>
            <numerusform>%n riga resta</numerusform>
            <numerusform>%n righe restano</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no score that can be ranked.</source>
        <translation>La tabella non ha punteggi utili per la classifica.</translation>
    </message>
    <message>
        <source>This row has %1, but the table has %2.</source>
        <translation>Questa riga ha %1, ma la tabella ha %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n cella</numerusform>
            <numerusform>%n celle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n colonna</numerusform>
            <numerusform>%n colonne</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a cell that holds the delimiter or a line break in quotation marks.</source>
        <translation>Metti tra virgolette le celle che contengono il separatore o un a capo.</translation>
    </message>
    <message>
        <source>This is not a table: none of its first lines has two columns.</source>
        <translation>Questa non è una tabella: nessuna delle prime righe ha due colonne.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>La tabella supera il limite di %1 colonne.</translation>
    </message>
    <message>
        <source>A quotation mark in this row is stray or never closed.</source>
        <translation>In questa riga ci sono virgolette fuori posto o mai chiuse.</translation>
    </message>
    <message>
        <source>Put the whole cell in quotation marks, and double those inside it.</source>
        <translation>Metti l’intera cella tra virgolette e raddoppia quelle al suo interno.</translation>
    </message>
    <message>
        <source>The table starts here; what stands above was taken for a title.</source>
        <translation>La tabella inizia qui; ciò che precede è stato considerato un titolo.</translation>
    </message>
    <message>
        <source>Two columns are headed %1.</source>
        <translation>Due colonne hanno l’intestazione %1.</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>Rinomina o rimuovi una delle due.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 lines.</source>
        <translation>La tabella supera il limite di %1 righe.</translation>
    </message>
    <message>
        <source>%1 cannot play two parts.</source>
        <translation>%1 non può avere due ruoli.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>Restore or remove it.</source>
        <translation>Ripristinalo o rimuovilo.</translation>
    </message>
    <message>
        <source>There are both %1 and %2 documents here.</source>
        <translation>Qui ci sono documenti sia in formato %1 sia in formato %2.</translation>
    </message>
    <message>
        <source>Open the folder of one corpus.</source>
        <translation>Apri la cartella di un solo corpus.</translation>
    </message>
    <message>
        <source>None of the table&apos;s columns was recognised as the text.</source>
        <translation>Nessuna colonna della tabella è stata riconosciuta come testo.</translation>
    </message>
    <message>
        <source>The table has no column %1.</source>
        <translation>La tabella non ha la colonna %1.</translation>
    </message>
    <message>
        <source>There are labels but no documents here.</source>
        <translation>Qui ci sono etichette ma non documenti.</translation>
    </message>
    <message>
        <source>Open the corpus that they belong to.</source>
        <translation>Apri il corpus a cui appartengono.</translation>
    </message>
    <message>
        <source>There are no documents here in a known format.</source>
        <translation>Qui non ci sono documenti in un formato noto.</translation>
    </message>
    <message>
        <source>Reading this corpus</source>
        <translation>Lettura di questo corpus</translation>
    </message>
    <message>
        <source>Open a part of it, such as fewer folders or a table with fewer rows, or close other programs.</source>
        <translation>Aprine una parte, ad esempio meno cartelle o una tabella con meno righe, oppure chiudi altri programmi.</translation>
    </message>
    <message>
        <source>Not read: the file holds neither %1 documents nor their gold.</source>
        <translation>Non letto: il file non contiene né documenti in formato %1 né il loro gold.</translation>
    </message>
    <message>
        <source>Italian diaries, news and tweets</source>
        <translation>Diari, notizie e tweet in italiano</translation>
    </message>
    <message>
        <source>A redacted office mailbox</source>
        <translation>Posta d’ufficio con dati oscurati</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>File o cartella inesistente.</translation>
    </message>
    <message>
        <source>This is neither a file nor a folder.</source>
        <translation>Non è né un file né una cartella.</translation>
    </message>
    <message>
        <source>Save the text to a file first.</source>
        <translation>Salva prima il testo in un file.</translation>
    </message>
    <message>
        <source>Finding files</source>
        <translation>Ricerca dei file</translation>
    </message>
    <message>
        <source>The folder holds more than the limit of %1 files.</source>
        <translation>La cartella supera il limite di %1 file.</translation>
    </message>
    <message>
        <source>Recognising files</source>
        <translation>Riconoscimento dei file</translation>
    </message>
    <message>
        <source>Not read: it lies beside its unpacked copy.</source>
        <translation>Non letto: si trova accanto alla sua copia estratta.</translation>
    </message>
    <message>
        <source>Archives are nested deeper than the limit of %1.</source>
        <translation>Gli archivi sono annidati oltre il limite di %1 livelli.</translation>
    </message>
    <message>
        <source>Unpack the outer ones.</source>
        <translation>Estrai quelli più esterni.</translation>
    </message>
    <message>
        <source>Sorting files</source>
        <translation>Smistamento dei file</translation>
    </message>
    <message>
        <source>The tag &lt;%1&gt; is out of place in PAN 2011 results.</source>
        <translation>Il tag &lt;%1&gt; è fuori posto nei risultati PAN 2011.</translation>
    </message>
    <message>
        <source>Write each answer as &lt;text file=&quot;a1.xml&quot;&gt;&lt;author id=&quot;A&quot;/&gt;&lt;/text&gt;.</source>
        <translation>Scrivi ogni risposta come &lt;text file=&quot;a1.xml&quot;&gt;&lt;author id=&quot;A&quot;/&gt;&lt;/text&gt;.</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>Rimuovine una.</translation>
    </message>
    <message>
        <source>The columns are %1.</source>
        <translation>Colonne presenti: %1.</translation>
    </message>
    <message>
        <source>the best scores</source>
        <translation>i punteggi migliori</translation>
    </message>
    <message>
        <source>The predictions were taken from %1. Not read: %2.</source>
        <translation>Fonte delle predizioni: %1. Colonne non lette: %2.</translation>
    </message>
    <message>
        <source>The score %1 is not a number that can be used.</source>
        <translation>Il punteggio %1 non è un numero utilizzabile.</translation>
    </message>
    <message>
        <source>Write it as in 0.75, or leave it empty.</source>
        <translation>Scrivilo come 0.75, o lascialo vuoto.</translation>
    </message>
    <message>
        <source>This row has no id.</source>
        <translation>Questa riga non ha un id.</translation>
    </message>
    <message>
        <source>Add the id, or remove the row.</source>
        <translation>Aggiungi l’id o rimuovi la riga.</translation>
    </message>
    <message>
        <source>This row has scores for only some classes, and no label.</source>
        <translation>Questa riga ha punteggi solo per alcune classi e nessuna etichetta.</translation>
    </message>
    <message>
        <source>Give every class a score, or add a column “predicted”.</source>
        <translation>Dai un punteggio a ogni classe, o aggiungi una colonna “predicted”.</translation>
    </message>
    <message>
        <source>%1 under %2 cannot be a probability. The numbers were read as plain scores.</source>
        <translation>%1 sotto %2 non può essere una probabilità. I numeri sono stati letti come semplici punteggi.</translation>
    </message>
    <message>
        <source>The file holds no predictions.</source>
        <translation>Il file non contiene predizioni.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>La cartella non contiene file.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Questo non è un file normale.</translation>
    </message>
    <message>
        <source>The corpus has no task that predictions could be scored on.</source>
        <translation>Il corpus non ha task su cui valutare le predizioni.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 files.</source>
        <translation>I file superano il limite di %1.</translation>
    </message>
    <message>
        <source>Choose the folder that holds just the predictions.</source>
        <translation>Scegli la cartella che contiene solo le predizioni.</translation>
    </message>
    <message>
        <source>Reading predictions</source>
        <translation>Lettura delle predizioni</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Correct or remove those rows.</source>
        <translation>Correggi o rimuovi quelle righe.</translation>
    </message>
    <message>
        <source>The ids, such as %1, are unknown: no test document has one.</source>
        <translation>Gli id, ad esempio %1, sono sconosciuti: nessuno appartiene a un documento di test.</translation>
    </message>
    <message>
        <source>The file does not fit %1: %2 unknown there, of %3 in all. The first is %4.</source>
        <translation>Il file non corrisponde a %1: %2 in quell’insieme, su %3 in tutto. Il primo è %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n ids are</source>
        <translation>
            <numerusform>%n id non esiste</numerusform>
            <numerusform>%n id non esistono</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The name says %1, but the ids are those of %2.</source>
        <translation>Il nome indica %1, ma gli id sono quelli di %2.</translation>
    </message>
    <message>
        <source>The name says %1, but %2 was chosen.</source>
        <translation>Il nome indica %1, ma è stato scelto %2.</translation>
    </message>
    <message>
        <source>The name says %1, but the task is %2.</source>
        <translation>Il nome indica %1, ma il task è %2.</translation>
    </message>
    <message>
        <source>The file does not fit %1: its ids are those of %2.</source>
        <translation>Il file non corrisponde a %1: i suoi id sono quelli di %2.</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>Scegli tra %1.</translation>
    </message>
    <message>
        <source>The ids do not fit the set in the name, and cover only %1 of the %2 of %3.</source>
        <translation>Gli id non corrispondono all’insieme indicato nel nome, e coprono %3 solo in parte (%1 su %2).</translation>
    </message>
    <message>
        <source>The file is identical to %1.</source>
        <translation>Il file è identico a %1.</translation>
    </message>
    <message>
        <source>The file gives the same answers as %1.</source>
        <translation>Il file dà le stesse risposte di %1.</translation>
    </message>
    <message>
        <source>This file and %1 are both %2 on %3.</source>
        <translation>Questo file e %1 sono entrambi %2 su %3.</translation>
    </message>
    <message>
        <source>other predictions of %1 on %2</source>
        <translation>altre predizioni di %1 su %2</translation>
    </message>
    <message>
        <source>The study has %1.</source>
        <translation>Lo studio ha già %1.</translation>
    </message>
    <message>
        <source>The label %1 was read as %2.</source>
        <translation>L’etichetta %1 è stata letta come %2.</translation>
    </message>
    <message>
        <source>The label %1 is not a class of %2.</source>
        <translation>L’etichetta %1 non è una classe di %2.</translation>
    </message>
    <message>
        <source>Authors without training documents, such as %1, were read as “someone else”.</source>
        <translation>Gli autori senza documenti di addestramento, ad esempio %1, sono stati letti come “qualcun altro”.</translation>
    </message>
    <message>
        <source>The id %1 is repeated with another answer: first %2, then %3.</source>
        <translation>L’id %1 è ripetuto con un’altra risposta: prima %2, poi %3.</translation>
    </message>
    <message>
        <source>Keep one row for each document.</source>
        <translation>Tieni una sola riga per documento.</translation>
    </message>
    <message>
        <source>The id %1 is repeated. Rows that repeat an id and its answer count once: %2.</source>
        <translation>L’id %1 è ripetuto. Le righe che ripetono un id e la sua risposta contano una volta sola: %2.</translation>
    </message>
    <message>
        <source>The score is above %1 just where the answer is %2, so it was read as the score of that class.</source>
        <translation>Il punteggio supera %1 esattamente dove la risposta è %2, quindi è stato letto come punteggio di quella classe.</translation>
    </message>
    <message>
        <source>The scores by class are left out: some classes of %1 have none.</source>
        <translation>I punteggi per classe sono esclusi: alcune classi di %1 non ne hanno.</translation>
    </message>
    <message>
        <source>The scores are left out, as they are missing for %1. The answers count.</source>
        <translation>I punteggi sono esclusi, perché mancano per %1. Le risposte contano.</translation>
    </message>
    <message>
        <source>The file covers %1 of the %2 of %3; the first missing is %4. The rest count as unanswered.</source>
        <translation>Il file copre %3 solo in parte (%1 su %2); il primo documento mancante è %4. Quelli mancanti contano come senza risposta.</translation>
    </message>
    <message>
        <source>%1 and %2 would both be written to this file.</source>
        <translation>In questo file verrebbero scritti sia %1 sia %2.</translation>
    </message>
    <message>
        <source>Write them into different folders.</source>
        <translation>Scrivili in cartelle diverse.</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>La tabella ha un’intestazione ma nessuna riga.</translation>
    </message>
    <message>
        <source>The text needs a column of its own.</source>
        <translation>Il testo deve avere una colonna tutta sua.</translation>
    </message>
    <message>
        <source>Remove the columns that you do not need.</source>
        <translation>Rimuovi le colonne che non ti servono.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabella</translation>
    </message>
    <message>
        <source>The metadata has no row for %1, of which this is the first.</source>
        <translation>I metadati non hanno una riga per %1, a cominciare da questo.</translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n file</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read: none of the table&apos;s columns names the text files.</source>
        <translation>Non letto: nessuna colonna della tabella indica i file di testo.</translation>
    </message>
    <message>
        <source>The file %1 has a second row here.</source>
        <translation>Il file %1 ha qui una seconda riga.</translation>
    </message>
    <message>
        <source>Keep one row for each file.</source>
        <translation>Tieni una sola riga per file.</translation>
    </message>
    <message>
        <source>%1 names no one file, so its row was skipped (%2 in all).</source>
        <translation>%1 non identifica un singolo file, quindi la sua riga è stata ignorata (%2 in tutto).</translation>
    </message>
    <message>
        <source>The %1 is %2 here, but %3 in another table.</source>
        <translation>Il valore di %1 è %2 qui, ma %3 in un’altra tabella.</translation>
    </message>
    <message>
        <source>Move one of the tables away.</source>
        <translation>Sposta altrove una delle tabelle.</translation>
    </message>
    <message>
        <source>There are folders within folders, and the outer ones were taken for the labels. For the inner ones, choose the target “subfolder”.</source>
        <translation>Ci sono cartelle dentro altre cartelle, e quelle esterne sono state prese come etichette. Per quelle interne, scegli l’obiettivo “subfolder”.</translation>
    </message>
    <message>
        <source>plain text</source>
        <translation>testo semplice</translation>
    </message>
    <message>
        <source>A baseline: always the largest class in training</source>
        <translation>Una baseline: sempre la classe più numerosa nell’addestramento</translation>
    </message>
    <message>
        <source>A baseline: a seeded guess</source>
        <translation>Una baseline: una scelta casuale, fissata dal seme</translation>
    </message>
    <message>
        <source>How often each class is guessed</source>
        <translation>Quanto spesso viene scelta ogni classe</translation>
    </message>
    <message>
        <source>Multinomial naive Bayes: the class under which the features are likeliest</source>
        <translation>Naive Bayes multinomiale: la classe per cui le feature sono più verosimili</translation>
    </message>
    <message>
        <source>Added to every feature&apos;s total in every class</source>
        <translation>Si aggiunge al totale di ogni feature in ogni classe</translation>
    </message>
    <message>
        <source>Rocchio: the class whose mean document is nearest</source>
        <translation>Rocchio: la classe il cui documento medio è più vicino</translation>
    </message>
    <message>
        <source>How nearness is measured</source>
        <translation>Come si misura la vicinanza</translation>
    </message>
    <message>
        <source>%1 cannot learn from negative values.</source>
        <translation>%1 non può apprendere da valori negativi.</translation>
    </message>
    <message>
        <source>Choose another learner.</source>
        <translation>Scegli un altro algoritmo.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta: the class whose z-scores differ least on average</source>
        <translation>Delta di Burrows: la classe i cui z-score differiscono meno in media</translation>
    </message>
    <message>
        <source>Cosine Delta: the class whose z-scores point most nearly the same way</source>
        <translation>Delta del coseno: la classe i cui z-score puntano nella direzione più simile</translation>
    </message>
    <message>
        <source>The cost of errors; smaller regularises more</source>
        <translation>Il costo degli errori; un valore minore regolarizza di più</translation>
    </message>
    <message>
        <source>When the solver stops; smaller is slower and more exact</source>
        <translation>Quando si ferma il risolutore; un valore minore è più lento e più esatto</translation>
    </message>
    <message>
        <source>The learner impostors is for verification only.</source>
        <translation>L’algoritmo impostors serve solo per la verifica.</translation>
    </message>
    <message>
        <source>General Impostors, for verification: how often the known author is nearer than others</source>
        <translation>General Impostors, per la verifica: quanto spesso l’autore noto è più vicino degli altri</translation>
    </message>
    <message>
        <source>How many times the comparison is made</source>
        <translation>Quante volte si ripete il confronto</translation>
    </message>
    <message>
        <source>The share of the features that a round keeps</source>
        <translation>La quota di feature tenuta a ogni turno</translation>
    </message>
    <message>
        <source>Most documents that a round draws from the impostors, and from the known author</source>
        <translation>Massimo di documenti estratti a ogni turno dagli impostori e dall’autore noto</translation>
    </message>
    <message>
        <source>learner</source>
        <translation>algoritmo</translation>
    </message>
    <message>
        <source>Maximum entropy: logistic regression, one class against the rest</source>
        <translation>Massima entropia: regressione logistica, una classe contro le altre</translation>
    </message>
    <message>
        <source>A linear model with shared weights, and more weights for each genre</source>
        <translation>Un modello lineare con pesi condivisi e altri pesi per ogni genere</translation>
    </message>
    <message>
        <source>The learner that finds the weights</source>
        <translation>L’algoritmo che trova i pesi</translation>
    </message>
    <message>
        <source>The value of a genre&apos;s copy of a feature, against the shared one</source>
        <translation>Il valore della copia di una feature propria di un genere, rispetto a quella condivisa</translation>
    </message>
    <message>
        <source>Nearest neighbours: the most similar training documents vote</source>
        <translation>Vicini più prossimi: votano i documenti di addestramento più simili</translation>
    </message>
    <message>
        <source>How many neighbours vote</source>
        <translation>Quanti vicini votano</translation>
    </message>
    <message>
        <source>Whether a nearer neighbour counts for more</source>
        <translation>Se un vicino più prossimo conta di più</translation>
    </message>
    <message>
        <source>Linear support vector machine, one class against the rest</source>
        <translation>Macchina a vettori di supporto lineare, una classe contro le altre</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>Errore di XGBoost: %1</translation>
    </message>
    <message>
        <source>This version of XGBoost describes its trees in a way that Ductus cannot read.</source>
        <translation>Questa versione di XGBoost descrive i suoi alberi in un modo che Ductus non sa leggere.</translation>
    </message>
    <message>
        <source>Gradient-boosted decision trees (XGBoost), one class against the rest</source>
        <translation>Alberi di decisione con gradient boosting (XGBoost), una classe contro le altre</translation>
    </message>
    <message>
        <source>Trees for each class</source>
        <translation>Alberi per ogni classe</translation>
    </message>
    <message>
        <source>Most tests on the way to a leaf</source>
        <translation>Massimo di test per arrivare a una foglia</translation>
    </message>
    <message>
        <source>How much of each tree is added</source>
        <translation>In che misura si aggiunge ogni albero</translation>
    </message>
    <message>
        <source>Features kept for each class: those most correlated with it</source>
        <translation>Feature tenute per ogni classe: quelle più correlate con essa</translation>
    </message>
    <message>
        <source>The share of those that each tree draws</source>
        <translation>La quota di queste estratta da ogni albero</translation>
    </message>
    <message>
        <source>Several models vote, and a veto can leave a document unanswered</source>
        <translation>Più modelli votano, e un veto può lasciare un documento senza risposta</translation>
    </message>
    <message>
        <source>svm, rocchio and neighbours; or an SVM on all families and one on each</source>
        <translation>svm, rocchio e neighbours; oppure una SVM su tutte le famiglie e una su ciascuna</translation>
    </message>
    <message>
        <source>The share of the classes, its worst, that each voter vetoes; 0 for no veto</source>
        <translation>La quota di classi, le peggiori per lui, su cui ogni votante pone il veto; 0 per nessun veto</translation>
    </message>
    <message>
        <source>%1 is %2, but precision %3 and recall %4 allow at most %5</source>
        <translation>%1 vale %2, ma precisione %3 e richiamo %4 consentono al massimo %5</translation>
    </message>
    <message>
        <source>%1 is %2, but precision %3 and recall %4 give %5</source>
        <translation>%1 vale %2, ma precisione %3 e richiamo %4 danno %5</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>macro F1</source>
        <translation>macro F1</translation>
    </message>
    <message>
        <source>micro F1</source>
        <translation>micro F1</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>Continua.</translation>
    </message>
    <message>
        <source>ACL column</source>
        <translation>Colonna ACL</translation>
    </message>
    <message>
        <source>ACL page</source>
        <translation>Pagina ACL</translation>
    </message>
    <message>
        <source>LNCS</source>
        <translation>LNCS</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Pinned only in another language, and exported in that: %1. To mend this, remove the pin and pin it again.</source>
        <translation>Elementi fissati solo in un’altra lingua, ed esportati in quella: %1. Per rimediare, rimuovili e fissali di nuovo.</translation>
    </message>
    <message>
        <source>Made with Ductus %1 from %2 with the hash %3. Recipes and seeds are in manifest.json.</source>
        <translation>Creato con Ductus %1 da %2 con hash %3. Ricette e semi sono in manifest.json.</translation>
    </message>
    <message>
        <source>The folder cannot be written: %1.</source>
        <translation>Impossibile scrivere nella cartella: %1.</translation>
    </message>
    <message>
        <source>The earlier files are as they were.</source>
        <translation>I file precedenti sono rimasti com’erano.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>Impossibile scrivere il file.</translation>
    </message>
    <message>
        <source>Check the path and its permissions. The earlier files are as they were.</source>
        <translation>Controlla il percorso e i suoi permessi. I file precedenti sono rimasti com’erano.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Table %1:</source>
        <translation>Tabella %1:</translation>
    </message>
    <message>
        <source>Figure %1:</source>
        <translation>Figura %1:</translation>
    </message>
    <message>
        <source>A pin uses %1, which this Ductus does not know.</source>
        <translation>Un elemento fissato usa %1, che questa versione di Ductus non conosce.</translation>
    </message>
    <message>
        <source>Open the study with a newer Ductus.</source>
        <translation>Apri lo studio con una versione più recente di Ductus.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Istanze</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documenti</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Dettaglio</translation>
    </message>
    <message>
        <source>The counts include %1 from training, besides the finding&apos;s own %2.</source>
        <translation>I conteggi includono %1 di addestramento, oltre a quelli del rilievo (%2).</translation>
    </message>
    <message>
        <source>The first %1 of %2 are shown.</source>
        <translation>Sono mostrate le prime %1 su %2.</translation>
    </message>
    <message>
        <source>None of the %1 checks found anything.</source>
        <translation>Nessuno dei %1 controlli ha trovato qualcosa.</translation>
    </message>
    <message>
        <source>%1 from %2 of the %3 checks.</source>
        <translation>%1 da %2 dei %3 controlli.</translation>
    </message>
    <message numerus="yes">
        <source>%n findings</source>
        <translation>
            <numerusform>%n rilievo</numerusform>
            <numerusform>%n rilievi</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Rilievi</translation>
    </message>
    <message>
        <source>Those that can distort a score most come first.</source>
        <translation>Prima quelli che possono distorcere di più un punteggio.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>Of the set or genre</source>
        <translation>Dell’insieme o del genere</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Sintesi</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Controlli</translation>
    </message>
    <message>
        <source>Findings are ordered by the share of their set that they touch, times the weight.</source>
        <translation>I rilievi sono ordinati secondo la quota dell’insieme che toccano, moltiplicata per il peso.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>How far one affected document can distort a score</source>
        <translation>Quanto un solo documento interessato può distorcere un punteggio</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dove</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>nessun rilievo</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <translation>predetti come %1</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Richiamo</translation>
    </message>
    <message>
        <source>truly %1</source>
        <translation>realmente %1</translation>
    </message>
    <message>
        <source>truly or predicted %1</source>
        <translation>realmente %1 o predetti come tali</translation>
    </message>
    <message>
        <source>%1 in %2 (%3)</source>
        <translation>%1 in %2 (%3)</translation>
    </message>
    <message>
        <source>Precision rests on few predictions for %1.</source>
        <translation>La precisione si basa su poche predizioni per %1.</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>caso</translation>
    </message>
    <message>
        <source>%1 precision, recall and F1 by %2</source>
        <translation>%1: precisione, richiamo e F1 per %2</translation>
    </message>
    <message>
        <source>With 95% Wilson intervals.</source>
        <translation>Con intervalli di Wilson al 95%.</translation>
    </message>
    <message>
        <source>Classes by training size</source>
        <translation>Classi per dimensione dell’addestramento</translation>
    </message>
    <message>
        <source>The %1 of %2 classes with the most training documents</source>
        <translation>Le %1 classi su %2 con più documenti di addestramento</translation>
    </message>
    <message>
        <source>%1: precision, recall and F1 by %2</source>
        <translation>%1: precisione, richiamo e F1 per %2</translation>
    </message>
    <message>
        <source>%1, with 95% Wilson intervals.</source>
        <translation>%1, con intervalli di Wilson al 95%.</translation>
    </message>
    <message>
        <source>Training documents (log scale)</source>
        <translation>Documenti di addestramento (scala log.)</translation>
    </message>
    <message>
        <source>%1: precision and recall against training size</source>
        <translation>%1: precisione e richiamo per dimensione dell’addestramento</translation>
    </message>
    <message>
        <source>Two marks for each %1. The area is the number of test documents that a score rests on.</source>
        <translation>Due punti per ogni valore di %1. L’area è il numero di documenti di test su cui si basa un punteggio.</translation>
    </message>
    <message>
        <source>%1: scores by class</source>
        <translation>%1: punteggi per classe</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>Punteggi per classe</translation>
    </message>
    <message>
        <source>Training documents</source>
        <translation>Documenti di addestramento</translation>
    </message>
    <message>
        <source>Test documents that truly have the class</source>
        <translation>Documenti di test che sono realmente della classe</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predetto</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation>%1: intervallo</translation>
    </message>
    <message>
        <source>95% Wilson interval</source>
        <translation>Intervallo di Wilson al 95%</translation>
    </message>
    <message>
        <source>No class is recalled clearly better than another: the intervals overlap.</source>
        <translation>Nessuna classe ha un richiamo chiaramente migliore di un’altra: gli intervalli si sovrappongono.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuratezza</translation>
    </message>
    <message>
        <source>On average, in-genre is not reliably better or worse than cross-genre</source>
        <translation>In media, non c’è una differenza affidabile tra intra-genere e inter-genere</translation>
    </message>
    <message>
        <source>On average, in-genre is better than cross-genre</source>
        <translation>In media, l’intra-genere è migliore dell’inter-genere</translation>
    </message>
    <message>
        <source>On average, cross-genre is better than in-genre</source>
        <translation>In media, l’inter-genere è migliore dell’intra-genere</translation>
    </message>
    <message>
        <source>right in only one of in-genre and cross-genre</source>
        <translation>corretti solo intra-genere o solo inter-genere</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Accuratezza (%)</translation>
    </message>
    <message>
        <source>all test documents</source>
        <translation>tutti i documenti di test</translation>
    </message>
    <message>
        <source>largest class</source>
        <translation>classe maggiore</translation>
    </message>
    <message>
        <source>Accuracy with 95% Wilson intervals.</source>
        <translation>Accuratezza con intervalli di Wilson al 95%.</translation>
    </message>
    <message>
        <source>In open attribution a rejected outsider earns nothing.</source>
        <translation>Nell’attribuzione aperta, rifiutare un estraneo non dà punti.</translation>
    </message>
    <message>
        <source>In verification, rejecting everyone would reach the line.</source>
        <translation>Nella verifica, rifiutando tutti si raggiungerebbe la linea.</translation>
    </message>
    <message>
        <source>Δ [95% CI]</source>
        <translation>Δ [IC 95%]</translation>
    </message>
    <message>
        <source>In-genre against cross-genre</source>
        <translation>Intra-genere contro inter-genere</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Genere</translation>
    </message>
    <message>
        <source>Accuracy when trained on the same genre</source>
        <translation>Accuratezza addestrando sullo stesso genere</translation>
    </message>
    <message>
        <source>Accuracy when trained on all other genres</source>
        <translation>Accuratezza addestrando su tutti gli altri generi</translation>
    </message>
    <message>
        <source>In-genre minus cross-genre</source>
        <translation>Intra-genere meno inter-genere</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervallo 95%</translation>
    </message>
    <message>
        <source>Paired bootstrap within each genre</source>
        <translation>Bootstrap appaiato entro ciascun genere</translation>
    </message>
    <message>
        <source>McNemar test, Holm-corrected across genres</source>
        <translation>Test di McNemar, con correzione di Holm sui generi</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Solo intra</translation>
    </message>
    <message>
        <source>Documents that only the in-genre model gets right</source>
        <translation>Documenti che solo il modello intra-genere classifica correttamente</translation>
    </message>
    <message>
        <source>Only cross</source>
        <translation>Solo inter</translation>
    </message>
    <message>
        <source>Documents that only the cross-genre model gets right</source>
        <translation>Documenti che solo il modello inter-genere classifica correttamente</translation>
    </message>
    <message>
        <source>wrong, but right in-genre</source>
        <translation>errati, ma corretti intra-genere</translation>
    </message>
    <message>
        <source>right, but wrong in-genre</source>
        <translation>corretti, ma errati intra-genere</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Senza etichetta</translation>
    </message>
    <message>
        <source>A rate is hits per 10,000 words.</source>
        <translation>La frequenza relativa è in occorrenze ogni 10.000 parole.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Occorrenze</translation>
    </message>
    <message>
        <source>Documents with a hit</source>
        <translation>Documenti con almeno un’occorrenza</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Freq. rel.</translation>
    </message>
    <message>
        <source>Hits per 10,000 words</source>
        <translation>Occorrenze ogni 10.000 parole</translation>
    </message>
    <message>
        <source>Left out for having no hit: %1.</source>
        <translation>La tabella omette %1 senza occorrenze.</translation>
    </message>
    <message>
        <source>genre and set</source>
        <translation>genere e insieme</translation>
    </message>
    <message>
        <source>set</source>
        <translation>insieme</translation>
    </message>
    <message>
        <source>Hits by %1</source>
        <translation>Occorrenze per %1</translation>
    </message>
    <message>
        <source>Hits by %1, and by %2</source>
        <translation>Occorrenze per %1, e per %2</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Insieme</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>Occ. %1</translation>
    </message>
    <message>
        <source>%1 rate</source>
        <translation>Freq. rel. %1</translation>
    </message>
    <message>
        <source>Hits per 10,000 of the class&apos;s words</source>
        <translation>Occorrenze ogni 10.000 parole della classe</translation>
    </message>
    <message>
        <source>Hits by %1 and set</source>
        <translation>Occorrenze per %1 e insieme</translation>
    </message>
    <message>
        <source>Class and set</source>
        <translation>Classe e insieme</translation>
    </message>
    <message>
        <source>%1 does not occur in %2.</source>
        <translation>%1 non compare in %2.</translation>
    </message>
    <message>
        <source>%1 has %2 in %3 of %4.</source>
        <translation>%1 ha %2 in %3 su %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n occorrenza</numerusform>
            <numerusform>%n occorrenze</numerusform>
        </translation>
    </message>
    <message>
        <source>Words match whole. Put * where more letters may stand.</source>
        <translation>Si cercano parole intere. Metti * dove possono esserci altre lettere.</translation>
    </message>
    <message>
        <source>No word is near %1 at least %2 times and more often than elsewhere.</source>
        <translation>Nessuna parola compare vicino a %1 almeno %2 volte e più spesso che altrove.</translation>
    </message>
    <message>
        <source>Collocates of %1</source>
        <translation>Collocati di %1</translation>
    </message>
    <message>
        <source>Words found at least %1 times within %2 words of a hit, against the rest of the searched text.</source>
        <translation>Parole trovate almeno %1 volte entro %2 parole da un’occorrenza, a confronto con il resto del testo esaminato.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Vicino</translation>
    </message>
    <message>
        <source>Occurrences near a hit</source>
        <translation>Presenze vicino a un’occorrenza</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Altrove</translation>
    </message>
    <message>
        <source>Occurrences in the rest of the searched text</source>
        <translation>Presenze nel resto del testo esaminato</translation>
    </message>
    <message>
        <source>Documents in which it is near a hit</source>
        <translation>Documenti in cui compare vicino a un’occorrenza</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>vicino a %1</translation>
    </message>
    <message>
        <source>%1 keeps company most with %2.</source>
        <translation>%1 si accompagna soprattutto a %2.</translation>
    </message>
    <message>
        <source>A hit of %1</source>
        <translation>Un’occorrenza di %1</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Concordanze</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Occorrenza</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>%1, correct</source>
        <translation>%1, corretti</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1 scambiati per %2</translation>
    </message>
    <message>
        <source>Cross-genre, one class is over-predicted in %1 of %2 genres</source>
        <translation>Inter-genere, una classe è predetta in eccesso in %1 dei %2 generi</translation>
    </message>
    <message>
        <source>Confusion by genre</source>
        <translation>Confusione per genere</translation>
    </message>
    <message>
        <source>%1 taken for another in %1</source>
        <translation>%1 scambiati per un’altra classe di %1</translation>
    </message>
    <message>
        <source>Quarter of the true %1</source>
        <translation>Quarto del valore reale di %1</translation>
    </message>
    <message>
        <source>Correct, or quarter of the wrong %1</source>
        <translation>Corretto, o quarto del valore errato di %1</translation>
    </message>
    <message>
        <source>%1: classes binned by training size</source>
        <translation>%1: classi raggruppate per dimensione dell’addestramento</translation>
    </message>
    <message>
        <source>The %1 classes in quarters; Q1 has the most training documents.</source>
        <translation>Le %1 classi divise in quarti; Q1 ha più documenti di addestramento.</translation>
    </message>
    <message>
        <source>training size</source>
        <translation>dimensione dell’addestramento</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>richiamo</translation>
    </message>
    <message>
        <source>errors absorbed</source>
        <translation>errori assorbiti</translation>
    </message>
    <message>
        <source>share of the row</source>
        <translation>la quota della riga</translation>
    </message>
    <message>
        <source>share of the column</source>
        <translation>la quota della colonna</translation>
    </message>
    <message>
        <source>number of documents</source>
        <translation>il numero di documenti</translation>
    </message>
    <message>
        <source>True %1</source>
        <translation>Valore reale di %1</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>Valore predetto di %1</translation>
    </message>
    <message>
        <source>%1: all %2 known classes, and Someone else</source>
        <translation>%1: tutte le %2 classi note e Qualcun altro</translation>
    </message>
    <message>
        <source>%1: all %2 classes</source>
        <translation>%1: tutte le %2 classi</translation>
    </message>
    <message>
        <source>%1: who is taken for whom</source>
        <translation>%1: chi è scambiato per chi</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Reale</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Test documents of the true class</source>
        <translation>Documenti di test della classe reale</translation>
    </message>
    <message>
        <source>Every test document is labelled correctly.</source>
        <translation>Tutti i documenti di test sono etichettati correttamente.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>altri</translation>
    </message>
    <message>
        <source>white space</source>
        <translation>spaziatura</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>verso %1</translation>
    </message>
    <message>
        <source>away from it</source>
        <translation>in senso opposto</translation>
    </message>
    <message>
        <source>adds</source>
        <translation>apporto</translation>
    </message>
    <message>
        <source>%1 in training, by what it adds for %2</source>
        <translation>%1 nell’addestramento, per apporto a %2</translation>
    </message>
    <message>
        <source>%1, by what it adds for %2</source>
        <translation>%1, per apporto a %2</translation>
    </message>
    <message>
        <source>by what %1 add for %2</source>
        <translation>per apporto di %1 a %2</translation>
    </message>
    <message>
        <source>%1 in training; no test document has any</source>
        <translation>%1 nell’addestramento; nessun documento di test ne ha</translation>
    </message>
    <message>
        <source>Cumulative shift of the mean score for %1</source>
        <translation>Spostamento cumulato del punteggio medio per %1</translation>
    </message>
    <message>
        <source>Total shift</source>
        <translation>Spostamento totale</translation>
    </message>
    <message>
        <source>%1: the score shift by word class</source>
        <translation>%1: spostamento del punteggio per classe di parole</translation>
    </message>
    <message numerus="yes">
        <source>%n other words</source>
        <translation>
            <numerusform>%n altra parola</numerusform>
            <numerusform>%n altre parole</numerusform>
        </translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somma</translation>
    </message>
    <message>
        <source>%1: the shift by word (%2)</source>
        <translation>%1: spostamento per parola (%2)</translation>
    </message>
    <message>
        <source>A cue for one class moves the score the other way by being rarer in the test documents. Such a word opens its training documents.</source>
        <translation>Un indizio di una classe sposta il punteggio in senso opposto se è più raro nei documenti di test. In tal caso la parola apre i suoi documenti di addestramento.</translation>
    </message>
    <message>
        <source>The shift by word (%1)</source>
        <translation>Spostamento per parola (%1)</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Spostamento</translation>
    </message>
    <message>
        <source>Its part of the mean test score minus its part of the mean training score</source>
        <translation>La sua parte del punteggio medio di test meno la sua parte del punteggio medio di addestramento</translation>
    </message>
    <message>
        <source>In test</source>
        <translation>Nel test</translation>
    </message>
    <message>
        <source>Its part of the mean test score</source>
        <translation>La sua parte del punteggio medio di test</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>In addestramento</translation>
    </message>
    <message>
        <source>Its part of the mean training score</source>
        <translation>La sua parte del punteggio medio di addestramento</translation>
    </message>
    <message>
        <source>Test documents that have it</source>
        <translation>Documenti di test che la contengono</translation>
    </message>
    <message>
        <source>Word class</source>
        <translation>Classe di parole</translation>
    </message>
    <message>
        <source>The shift by word class</source>
        <translation>Spostamento per classe di parole</translation>
    </message>
    <message>
        <source>Positive towards the class</source>
        <translation>Positivo se verso la classe</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Distinct words in training or test</source>
        <translation>Parole distinte nell’addestramento o nel test</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Più forti</translation>
    </message>
    <message>
        <source>The shift by feature family</source>
        <translation>Spostamento per famiglia di feature</translation>
    </message>
    <message>
        <source>The same total, split another way. In the split by word, a measure of the whole text, such as its layout, is spread over all its words.</source>
        <translation>Lo stesso totale, scomposto in un altro modo. Nella scomposizione per parola, una misura dell’intero testo, come l’impaginazione, è ripartita su tutte le sue parole.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famiglia</translation>
    </message>
    <message>
        <source>by what %1 adds for %2</source>
        <translation>per apporto di %1 a %2</translation>
    </message>
    <message>
        <source>Predicted %1 (%)</source>
        <translation>Predetti come %1 (%)</translation>
    </message>
    <message>
        <source>true share</source>
        <translation>quota reale</translation>
    </message>
    <message>
        <source>%1, predicted %2</source>
        <translation>%1, predetti come %2</translation>
    </message>
    <message>
        <source>%1: share predicted %2 by document length</source>
        <translation>%1: quota predetta come %2 per lunghezza del documento</translation>
    </message>
    <message>
        <source>With 95% Wilson intervals. A small lean in every word adds up over a long text; the median training document has %1 words.</source>
        <translation>Con intervalli di Wilson al 95%. Una lieve tendenza in ogni parola si accumula in un testo lungo; il documento di addestramento mediano ha %1 parole.</translation>
    </message>
    <message>
        <source>The largest part, %1, comes from %2.</source>
        <translation>La parte maggiore, %1, viene da %2.</translation>
    </message>
    <message>
        <source>all word classes</source>
        <translation>tutte le classi di parole</translation>
    </message>
    <message>
        <source>Errors (%)</source>
        <translation>Errori (%)</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>complessivo</translation>
    </message>
    <message>
        <source>%1, errors</source>
        <translation>%1, errori</translation>
    </message>
    <message>
        <source>Raw error rates with 95% Wilson intervals; they also follow each group’s mix of classes.</source>
        <translation>Tassi di errore grezzi con intervalli di Wilson al 95%; dipendono anche dalla composizione per classi di ogni gruppo.</translation>
    </message>
    <message>
        <source>%1–%2 in training</source>
        <translation>%1–%2 in addestramento</translation>
    </message>
    <message>
        <source>Documents of other classes given this one</source>
        <translation>Documenti di altre classi assegnati a questa</translation>
    </message>
    <message>
        <source>wrongly taken for %1</source>
        <translation>scambiati per %1</translation>
    </message>
    <message>
        <source>%1 (trained on %2)</source>
        <translation>%1 (addestrata su %2)</translation>
    </message>
    <message>
        <source>%1: who absorbs the errors</source>
        <translation>%1: chi assorbe gli errori</translation>
    </message>
    <message>
        <source>Of %1 errors, %2 name the wrong known author, %3 reject a known author and %4 accept an outsider.</source>
        <translation>Errori: %1, di cui %2 per autore noto sbagliato, %3 per autore noto rifiutato e %4 per estraneo accettato.</translation>
    </message>
    <message>
        <source>There is no gold, so there are no errors to count.</source>
        <translation>Manca il gold, quindi non ci sono errori da contare.</translation>
    </message>
    <message>
        <source>errors by the true class’s training size</source>
        <translation>errori per dimensione dell’addestramento della classe reale</translation>
    </message>
    <message>
        <source>errors by document length</source>
        <translation>errori per lunghezza del documento</translation>
    </message>
    <message>
        <source>%1 · training documents with %2</source>
        <translation>%1 · documenti di addestramento con %2</translation>
    </message>
    <message>
        <source>Weight for the class</source>
        <translation>Peso per la classe</translation>
    </message>
    <message>
        <source>The strongest features of each class</source>
        <translation>Le feature più forti di ogni classe</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Feature</translation>
    </message>
    <message>
        <source>Training documents that have it</source>
        <translation>Documenti di addestramento che la contengono</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>Della classe</translation>
    </message>
    <message>
        <source>Those of them that belong to the class</source>
        <translation>Quelli, tra questi, che appartengono alla classe</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 su %3)</translation>
    </message>
    <message>
        <source>No feature speaks for %1.</source>
        <translation>Nessuna feature è a favore di %1.</translation>
    </message>
    <message>
        <source>The strongest features for %1 are %2.</source>
        <translation>Le feature più forti per %1 sono %2.</translation>
    </message>
    <message>
        <source>%1: the strongest features for %2</source>
        <translation>%1: le feature più forti per %2</translation>
    </message>
    <message>
        <source>%1: the strongest features of each class</source>
        <translation>%1: le feature più forti di ogni classe</translation>
    </message>
    <message>
        <source>Each fold has a model of its own; these are the first fold&apos;s features.</source>
        <translation>Ogni fold ha un proprio modello; queste sono le feature del primo fold.</translation>
    </message>
    <message>
        <source>The in-genre and cross-genre models have no feature in common for %1.</source>
        <translation>I modelli intra-genere e inter-genere non hanno feature in comune per %1.</translation>
    </message>
    <message>
        <source>transfers</source>
        <translation>si trasferisce</translation>
    </message>
    <message>
        <source>reverses</source>
        <translation>si inverte</translation>
    </message>
    <message>
        <source>commonest features</source>
        <translation>feature più comuni</translation>
    </message>
    <message>
        <source>In-genre weight for %1</source>
        <translation>Peso intra-genere per %1</translation>
    </message>
    <message>
        <source>Cross-genre weight for %1</source>
        <translation>Peso inter-genere per %1</translation>
    </message>
    <message>
        <source>Cues that transfer and cues that reverse</source>
        <translation>Indizi che si trasferiscono e indizi che si invertono</translation>
    </message>
    <message>
        <source>Ranked by the product of the two weights for %1.</source>
        <translation>In ordine di prodotto dei due pesi per %1.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>In-genre training documents that have it</source>
        <translation>Documenti di addestramento intra-genere che la contengono</translation>
    </message>
    <message>
        <source>Over the %1 features that both know, the in-genre and cross-genre weights correlate at r = %2.</source>
        <translation>Sulle %1 feature in comune, la correlazione tra i pesi intra-genere e inter-genere è r = %2.</translation>
    </message>
    <message>
        <source>%1: in-genre against cross-genre weights</source>
        <translation>%1: pesi intra-genere contro inter-genere</translation>
    </message>
    <message>
        <source>Comparing weights needs this system&apos;s in-genre and cross-genre runs on %1.</source>
        <translation>Per confrontare i pesi servono le esecuzioni intra-genere e inter-genere di questo sistema su %1.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>corretti</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errati</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Questa esecuzione</translation>
    </message>
    <message>
        <source>both right</source>
        <translation>corretti in entrambe</translation>
    </message>
    <message>
        <source>right, as is %1</source>
        <translation>corretti, come con %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>recuperati</translation>
    </message>
    <message>
        <source>right where %1 is wrong</source>
        <translation>corretti dove %1 sbaglia</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>persi</translation>
    </message>
    <message>
        <source>wrong where %1 is right</source>
        <translation>errati dove %1 non sbaglia</translation>
    </message>
    <message>
        <source>both wrong</source>
        <translation>errati in entrambe</translation>
    </message>
    <message>
        <source>wrong, as is %1</source>
        <translation>errati, come con %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>Outcomes on the %1 that both predict. McNemar %2.</source>
        <translation>Esiti su %1 in comune tra le due esecuzioni. McNemar: %2.</translation>
    </message>
    <message>
        <source>%1 is not reliably better or worse than %2</source>
        <translation>Tra %1 e %2 non c’è una differenza affidabile</translation>
    </message>
    <message>
        <source>%1 is better than %2</source>
        <translation>%1 è migliore di %2</translation>
    </message>
    <message>
        <source>%1 is worse than %2</source>
        <translation>%1 è peggiore di %2</translation>
    </message>
    <message>
        <source>%1: %2 points [%3, %4], %5.</source>
        <translation>%1: %2 punti [%3; %4], %5.</translation>
    </message>
    <message>
        <source>With runs that disagree this often, the test set detects a difference of %1 points or more (80% power).</source>
        <translation>Con esecuzioni che discordano con questa frequenza, l’insieme di test rileva una differenza di almeno %1 punti (potenza 80%).</translation>
    </message>
    <message>
        <source>missed by all %1</source>
        <translation>sbagliati da tutte e %1</translation>
    </message>
    <message>
        <source>missed by none</source>
        <translation>sbagliati da nessuna</translation>
    </message>
    <message>
        <source>missed by %1</source>
        <translation>sbagliati da %1</translation>
    </message>
    <message>
        <source>%1 missed by every run</source>
        <translation>%1 tra gli errori di ogni esecuzione</translation>
    </message>
    <message>
        <source>All %1 runs on these test documents.</source>
        <translation>Tutte le %1 esecuzioni su questi documenti di test.</translation>
    </message>
    <message>
        <source>No other run predicts these documents. Train another recipe on the Runs page to compare with.</source>
        <translation>Nessun’altra esecuzione predice questi documenti. Per un confronto, addestra un’altra ricetta nella pagina Esecuzioni.</translation>
    </message>
    <message>
        <source>There is no gold, so neither run can be called right or wrong.</source>
        <translation>Manca il gold, quindi non si può dire quale esecuzione abbia ragione.</translation>
    </message>
    <message>
        <source>A rejected outsider counts as right here, so the difference is in errors and not in the official accuracy.</source>
        <translation>Qui un estraneo rifiutato conta come corretto, quindi la differenza riguarda gli errori e non l’accuratezza ufficiale.</translation>
    </message>
    <message>
        <source>Score for %1</source>
        <translation>Punteggio per %1</translation>
    </message>
    <message>
        <source>Lead of %1 over the best other class</source>
        <translation>Vantaggio di %1 sulla migliore delle altre classi</translation>
    </message>
    <message>
        <source>← %1</source>
        <translation>← %1</translation>
    </message>
    <message>
        <source>%1 →</source>
        <translation>%1 →</translation>
    </message>
    <message>
        <source>AUC [95% CI]</source>
        <translation>AUC [IC 95%]</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>reale: %1</translation>
    </message>
    <message>
        <source>score up to %1</source>
        <translation>punteggio fino a %1</translation>
    </message>
    <message>
        <source>score above %1</source>
        <translation>punteggio oltre %1</translation>
    </message>
    <message>
        <source>%1: where the scores fall</source>
        <translation>%1: dove cadono i punteggi</translation>
    </message>
    <message>
        <source>Score densities, each row scaled to its peak.</source>
        <translation>Densità dei punteggi, ogni riga in scala sul proprio picco.</translation>
    </message>
    <message>
        <source>(what-if, threshold %1)</source>
        <translation>(simulazione, soglia %1)</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Tasso di falsi positivi</translation>
    </message>
    <message>
        <source>%1: how well the score ranks %2 first</source>
        <translation>%1: quanto bene il punteggio mette in testa %2</translation>
    </message>
    <message>
        <source>ROC curve, AUC %1; precision against recall, average precision %2.</source>
        <translation>Curva ROC, AUC %1; precisione contro richiamo, precisione media %2.</translation>
    </message>
    <message>
        <source>Any other threshold is a what-if that uses the test labels, and is not a result.</source>
        <translation>Ogni altra soglia è una simulazione che usa le etichette di test, non un risultato.</translation>
    </message>
    <message>
        <source>The run names no author where it rejects, so lowering it changes nothing.</source>
        <translation>Dove rifiuta, l’esecuzione non indica alcun autore, quindi abbassare la soglia non cambia nulla.</translation>
    </message>
    <message>
        <source>The scores rank the classes the wrong way round (AUC %1).</source>
        <translation>I punteggi ordinano le classi al contrario (AUC %1).</translation>
    </message>
    <message>
        <source>The scores do not clearly tell the classes apart at any threshold (AUC %1).</source>
        <translation>I punteggi non distinguono chiaramente le classi a nessuna soglia (AUC %1).</translation>
    </message>
    <message>
        <source>The threshold is off, but the scores still carry signal (AUC %1).</source>
        <translation>La soglia è mal posta, ma i punteggi restano informativi (AUC %1).</translation>
    </message>
    <message>
        <source>The scores carry signal (AUC %1).</source>
        <translation>I punteggi sono informativi (AUC %1).</translation>
    </message>
    <message>
        <source>%1 gave no scores, so there are no distributions, curves or AUC.</source>
        <translation>%1 non ha fornito punteggi, quindi non ci sono distribuzioni, curve né AUC.</translation>
    </message>
    <message>
        <source>There is no gold, so there are no curves, AUC or what-if.</source>
        <translation>Manca il gold, quindi non ci sono curve, AUC né simulazioni.</translation>
    </message>
    <message>
        <source>In the slice</source>
        <translation>Nel sottogruppo</translation>
    </message>
    <message>
        <source>Outside it</source>
        <translation>Fuori</translation>
    </message>
    <message>
        <source>Class-balanced error (%)</source>
        <translation>Errore bilanciato per classe (%)</translation>
    </message>
    <message>
        <source>not: %1</source>
        <translation>non: %1</translation>
    </message>
    <message>
        <source>%1: groups with unusual error</source>
        <translation>%1: gruppi con errore insolito</translation>
    </message>
    <message>
        <source>With 95% intervals. q: Benjamini–Hochberg over the %1 slices tested.</source>
        <translation>Con intervalli al 95%. q: Benjamini–Hochberg su %1 sottogruppi testati.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Sottogruppo</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Bilanciato</translation>
    </message>
    <message>
        <source>The mean of the classes&apos; error rates in the slice</source>
        <translation>La media dei tassi di errore delle classi nel sottogruppo</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Fuori</translation>
    </message>
    <message>
        <source>The same outside the slice</source>
        <translation>Lo stesso, fuori dal sottogruppo</translation>
    </message>
    <message>
        <source>The false discovery rate at which the slice would stand out</source>
        <translation>Il tasso di false scoperte al quale il sottogruppo spiccherebbe</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Grezzo</translation>
    </message>
    <message>
        <source>Errors out of all documents in the slice</source>
        <translation>Errori su tutti i documenti del sottogruppo</translation>
    </message>
    <message>
        <source>Label mix</source>
        <translation>Etichette</translation>
    </message>
    <message>
        <source>There is no gold, so there are no errors to search.</source>
        <translation>Manca il gold, quindi non ci sono errori da esaminare.</translation>
    </message>
    <message>
        <source>Nothing stands out: the test set is too small to compare any group with the rest, class by class.</source>
        <translation>Non spicca nulla: l’insieme di test è troppo piccolo per confrontare un gruppo con il resto, classe per classe.</translation>
    </message>
    <message>
        <source>Nothing stands out. None of the %1 slices tested has a class-balanced error that differs from the rest by more than chance.</source>
        <translation>Non spicca nulla. Su %1 sottogruppi testati, nessuno ha un errore bilanciato per classe che differisca dal resto oltre il caso.</translation>
    </message>
    <message>
        <source>The nearest candidates, all within chance</source>
        <translation>I candidati più vicini, tutti compatibili con il caso</translation>
    </message>
    <message>
        <source>Of %1 slices tested, %2 out. The clearest is “%3”, with a class-balanced error of %4 against %5 for the rest.</source>
        <translation>Su %1 sottogruppi testati, %2. Il più netto è “%3”, con un errore bilanciato per classe pari a %4, contro %5 per il resto.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand</source>
        <translation>
            <numerusform>%n spicca</numerusform>
            <numerusform>%n spiccano</numerusform>
        </translation>
    </message>
    <message>
        <source>Slices that stand out</source>
        <translation>Sottogruppi che spiccano</translation>
    </message>
    <message>
        <source>Shared vocabulary (%)</source>
        <translation>Lessico comune (%)</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Addestrato su</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Testato su</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>errori</translation>
    </message>
    <message>
        <source>test documents</source>
        <translation>documenti di test</translation>
    </message>
    <message>
        <source>From each genre to each</source>
        <translation>Da ogni genere a ogni genere</translation>
    </message>
    <message>
        <source>* The 95% Wilson interval lies above the share of the largest class. Shared vocabulary: the overlap of the relative token frequencies in training and test.</source>
        <translation>* L’intervallo di Wilson al 95% è sopra la quota della classe maggiore. Lessico comune: la sovrapposizione delle frequenze relative dei token in addestramento e test.</translation>
    </message>
    <message>
        <source>Trained → tested</source>
        <translation>Addestramento → test</translation>
    </message>
    <message>
        <source>Predicted most</source>
        <translation>Più predetta</translation>
    </message>
    <message>
        <source>The class predicted most in excess, and its share of predictions</source>
        <translation>La classe più predetta in eccesso e la sua quota di predizioni</translation>
    </message>
    <message>
        <source>Shared vocabulary</source>
        <translation>Lessico comune</translation>
    </message>
    <message>
        <source>There is no gold, so only the vocabularies can be compared.</source>
        <translation>Manca il gold, quindi si possono confrontare solo i lessici.</translation>
    </message>
    <message>
        <source>A model of one genre clearly beats guessing in %1 of %2 cases within its genre, and in %3 of %4 outside it.</source>
        <translation>Un modello di un solo genere fa chiaramente meglio del caso in %1 su %2 prove nel proprio genere e in %3 su %4 al di fuori.</translation>
    </message>
    <message>
        <source>Transfer between genres needs a corpus with genres, and training and test sets.</source>
        <translation>Il trasferimento tra generi richiede un corpus con generi e con insiemi di addestramento e di test.</translation>
    </message>
    <message>
        <source>Unique within its set</source>
        <translation>Univoco nel suo insieme</translation>
    </message>
    <message>
        <source>words</source>
        <translation>parole</translation>
    </message>
    <message>
        <source>Words, numbers and redactions</source>
        <translation>Parole, numeri e oscuramenti</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>predizione</translation>
    </message>
    <message>
        <source>By %1 in %2</source>
        <translation>Di %1 in %2</translation>
    </message>
    <message>
        <source>known author</source>
        <translation>autore noto</translation>
    </message>
    <message>
        <source>best class</source>
        <translation>classe migliore</translation>
    </message>
    <message>
        <source>The calibrated probability of the %1</source>
        <translation>Probabilità calibrata (%1)</translation>
    </message>
    <message>
        <source>The %1&apos;s score: higher is more confident</source>
        <translation>Punteggio (%1): più è alto, maggiore è la confidenza</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>probabilità</translation>
    </message>
    <message>
        <source>score</source>
        <translation>punteggio</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>tag</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copia in corso</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Esportazione</translation>
    </message>
    <message>
        <source>This exists and is not an empty folder.</source>
        <translation>Esiste già e non è una cartella vuota.</translation>
    </message>
    <message>
        <source>Choose a new folder.</source>
        <translation>Scegli una nuova cartella.</translation>
    </message>
    <message>
        <source>The folder cannot be created: %1.</source>
        <translation>Impossibile creare la cartella: %1.</translation>
    </message>
    <message>
        <source>The name&apos;s ending is no format that can be exported.</source>
        <translation>L’estensione del nome non è un formato esportabile.</translation>
    </message>
    <message>
        <source>End it in .csv or .jsonl, give it no ending for a folder, or use --format.</source>
        <translation>Usa .csv o .jsonl, nessuna estensione per una cartella, oppure --format.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2, with e-mail addresses and phone numbers masked.</source>
        <translation>Esportazione di %1 in %2 completata, con indirizzi e-mail e numeri di telefono mascherati.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2, unmasked.</source>
        <translation>Esportazione di %1 in %2 completata, senza mascheramento.</translation>
    </message>
    <message>
        <source>There is no document to export.</source>
        <translation>Non ci sono documenti da esportare.</translation>
    </message>
    <message>
        <source>Widen the selection.</source>
        <translation>Amplia la selezione.</translation>
    </message>
    <message>
        <source>Ids would repeat within a file, so the documents&apos; keys were written as ids.</source>
        <translation>Gli id si ripeterebbero in uno stesso file, quindi come id sono state scritte le chiavi dei documenti.</translation>
    </message>
    <message>
        <source>Some ids do not suit the format, so each document has its number in the corpus as its id.</source>
        <translation>Alcuni id non sono adatti al formato, quindi ogni documento ha come id il suo numero nel corpus.</translation>
    </message>
    <message>
        <source>The %1 format cannot hold the document %2: %3.</source>
        <translation>Il formato %1 non può contenere il documento %2: %3.</translation>
    </message>
    <message>
        <source>Leave it out of the selection, or export as JSON Lines.</source>
        <translation>Escludilo dalla selezione o esporta in JSON Lines.</translation>
    </message>
    <message>
        <source>its text has %1, which would be read as markup</source>
        <translation>il suo testo contiene %1, che verrebbe letto come markup</translation>
    </message>
    <message>
        <source>its %1 has a line break or both kinds of quotation mark</source>
        <translation>il suo attributo %1 contiene un a capo o entrambi i tipi di virgolette</translation>
    </message>
    <message>
        <source>In %1 format these documents would not be read back. %2</source>
        <translation>In formato %1 questi documenti non si potrebbero rileggere. %2</translation>
    </message>
    <message>
        <source>Export as JSON Lines.</source>
        <translation>Esporta in JSON Lines.</translation>
    </message>
    <message>
        <source>its text would not be read back as it is</source>
        <translation>il suo testo non verrebbe riletto così com’è</translation>
    </message>
    <message>
        <source>its label %1 would be read back as %2</source>
        <translation>la sua etichetta %1 verrebbe riletta come %2</translation>
    </message>
    <message>
        <source>%1 (training on %2, but on %3 when read back)</source>
        <translation>%1 (addestramento su %2, ma su %3 dopo la rilettura)</translation>
    </message>
    <message>
        <source>The export does not keep these tasks as they are: %1. A filter such as trains:TASK exports only what a task uses.</source>
        <translation>L’esportazione non conserva questi task così come sono: %1. Un filtro come trains:TASK esporta solo ciò che un task usa.</translation>
    </message>
    <message>
        <source>Read back, it has these tasks: %1.</source>
        <translation>Una volta riletta, ha questi task: %1.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>accuratezza</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>all families</source>
        <translation>tutte le famiglie</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>senza %1</translation>
    </message>
    <message>
        <source>These scores use test sets. Whatever is chosen by them will look better than it is: choose by development scores, and score the test sets once.</source>
        <translation>Questi punteggi usano gli insiemi di test. Ciò che si sceglie in base a essi sembrerà migliore di quanto sia: scegli con i punteggi di sviluppo e valuta gli insiemi di test una sola volta.</translation>
    </message>
    <message>
        <source>No test set is scored here, so these are the scores to choose by.</source>
        <translation>Qui non si valuta alcun insieme di test, quindi sono questi i punteggi su cui basare la scelta.</translation>
    </message>
    <message>
        <source>%2: %1 scores highest (%3).</source>
        <translation>%2: %1 ha il punteggio più alto (%3).</translation>
    </message>
    <message>
        <source>%1: leaving a family out never lowers the score.</source>
        <translation>%1: escludere una famiglia non abbassa mai il punteggio.</translation>
    </message>
    <message>
        <source>%2: leaving out %1 costs most (%3 points, %4).</source>
        <translation>%2: l’esclusione che costa di più è quella di %1 (%3 punti, %4).</translation>
    </message>
    <message>
        <source>%2: the largest loss, without %1, is within chance (%3 points, %4).</source>
        <translation>%2: la perdita maggiore, senza %1, è compatibile con il caso (%3 punti, %4).</translation>
    </message>
    <message>
        <source>There is nothing to compare.</source>
        <translation>Non c’è nulla da confrontare.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: mean %2 of %3 tasks.</source>
        <translation>%1: %2 in media su %3 task.</translation>
    </message>
    <message>
        <source>%1 without each of its families</source>
        <translation>%1 senza ciascuna delle sue famiglie</translation>
    </message>
    <message>
        <source>Each family with each learner</source>
        <translation>Ogni famiglia con ogni algoritmo</translation>
    </message>
    <message>
        <source>%1, on test sets</source>
        <translation>%1, sugli insiemi di test</translation>
    </message>
    <message>
        <source>%1, development scores</source>
        <translation>%1, punteggi di sviluppo</translation>
    </message>
    <message>
        <source>the whole recipe</source>
        <translation>la ricetta intera</translation>
    </message>
    <message>
        <source>the highest score</source>
        <translation>la ricetta migliore</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Δ and p are against %1. p: McNemar test of the errors, Holm-corrected.</source>
        <translation>Δ e p hanno come riferimento %1. p: test di McNemar sugli errori, con correzione di Holm.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Ricetta</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>The mean over %1</source>
        <translation>La media su %1</translation>
    </message>
    <message>
        <source>The score minus that of %1</source>
        <translation>Il punteggio meno quello ottenuto con %1</translation>
    </message>
    <message>
        <source>Of Δ, by paired bootstrap within each task; only for accuracy</source>
        <translation>Di Δ, con bootstrap appaiato entro ciascun task; solo per l’accuratezza</translation>
    </message>
    <message>
        <source>McNemar test of Fixed against Broken, Holm-corrected</source>
        <translation>Test di McNemar tra Recuperati e Persi, con correzione di Holm</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Recuperati</translation>
    </message>
    <message>
        <source>Right here, and wrong with %1</source>
        <translation>Corretti qui, errati con %1</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Persi</translation>
    </message>
    <message>
        <source>Wrong here, and right with %1</source>
        <translation>Errati qui, corretti con %1</translation>
    </message>
    <message>
        <source>right, but wrong with %1</source>
        <translation>corretti, ma errati con %1</translation>
    </message>
    <message>
        <source>wrong, but right with %1</source>
        <translation>errati, ma corretti con %1</translation>
    </message>
    <message>
        <source>Each task</source>
        <translation>Ogni task</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Misura</translation>
    </message>
    <message>
        <source>Wilson’s for accuracy; DeLong’s or Newcombe’s for AUC</source>
        <translation>Di Wilson per l’accuratezza, di DeLong o di Newcombe per l’AUC</translation>
    </message>
    <message>
        <source>errors in %1</source>
        <translation>errori in %1</translation>
    </message>
    <message>
        <source>No document is selected, so nothing is left out.</source>
        <translation>Nessun documento è selezionato, quindi non si esclude nulla.</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>valutazione</translation>
    </message>
    <message>
        <source>training</source>
        <translation>addestramento</translation>
    </message>
    <message>
        <source>scoring and training</source>
        <translation>valutazione e addestramento</translation>
    </message>
    <message>
        <source>Leaving %1 out of %2 changes nothing: these runs use none of them there.</source>
        <translation>Escludere %1 in fase di %2 non cambia nulla: lì queste esecuzioni non ne fanno uso.</translation>
    </message>
    <message>
        <source>With %1 left out of %2, there are no scores to compare.</source>
        <translation>Escludendo %1 in fase di %2, non ci sono punteggi da confrontare.</translation>
    </message>
    <message>
        <source>With %1 left out of %2, no accuracy changes.</source>
        <translation>Escludendo %1 in fase di %2, nessuna accuratezza cambia.</translation>
    </message>
    <message>
        <source>With %1 left out of %2, accuracy changes clearly on %3: from %4 to %5.</source>
        <translation>Escludendo %1 in fase di %2, l’accuratezza cambia nettamente su %3: da %4 a %5.</translation>
    </message>
    <message>
        <source>With %1 left out of %2, accuracy changes most on %3: from %4 to %5.</source>
        <translation>Escludendo %1 in fase di %2, l’accuratezza cambia di più su %3: da %4 a %5.</translation>
    </message>
    <message>
        <source>The effect of training again is beyond chance (%1).</source>
        <translation>L’effetto del riaddestramento va oltre il caso (%1).</translation>
    </message>
    <message>
        <source>No task’s change from training again is beyond chance (here %1).</source>
        <translation>In nessun task l’effetto del riaddestramento va oltre il caso (qui %1).</translation>
    </message>
    <message>
        <source>still scored</source>
        <translation>ancora valutati</translation>
    </message>
    <message>
        <source>%1 mean</source>
        <translation>%1, media</translation>
    </message>
    <message>
        <source>Accuracy before and after</source>
        <translation>Accuratezza prima e dopo</translation>
    </message>
    <message>
        <source>F1 is macro F1. The last two columns count the documents left out: a task loses only those that it uses. The corpus and the stored runs are unchanged.</source>
        <translation>F1 è la macro F1. Le ultime due colonne contano i documenti esclusi: un task perde solo quelli che usa. Il corpus e le esecuzioni salvate restano invariati.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variazione</translation>
    </message>
    <message>
        <source>F1 before</source>
        <translation>F1 prima</translation>
    </message>
    <message>
        <source>F1 after</source>
        <translation>F1 dopo</translation>
    </message>
    <message>
        <source>Of test</source>
        <translation>Dal test</translation>
    </message>
    <message>
        <source>Test documents left out</source>
        <translation>Documenti di test esclusi</translation>
    </message>
    <message>
        <source>Of training</source>
        <translation>Dall’addestr.</translation>
    </message>
    <message>
        <source>Training documents left out</source>
        <translation>Documenti di addestramento esclusi</translation>
    </message>
    <message>
        <source>left out of scoring</source>
        <translation>esclusi dalla valutazione</translation>
    </message>
    <message>
        <source>left out of training</source>
        <translation>esclusi dall’addestramento</translation>
    </message>
    <message>
        <source>What training again changed</source>
        <translation>Che cosa ha cambiato il riaddestramento</translation>
    </message>
    <message>
        <source>Among the documents still scored. They open with the stored run&apos;s predictions.</source>
        <translation>Tra i documenti ancora valutati. Si aprono con le predizioni dell’esecuzione salvata.</translation>
    </message>
    <message>
        <source>Wrong before and right after</source>
        <translation>Errati prima e corretti dopo</translation>
    </message>
    <message>
        <source>Right before and wrong after</source>
        <translation>Corretti prima ed errati dopo</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>McNemar test with Holm&apos;s correction</source>
        <translation>Test di McNemar con correzione di Holm</translation>
    </message>
    <message>
        <source>fixed by training again</source>
        <translation>recuperati con il riaddestramento</translation>
    </message>
    <message>
        <source>broken by training again</source>
        <translation>persi con il riaddestramento</translation>
    </message>
    <message>
        <source>changed by training again</source>
        <translation>cambiati con il riaddestramento</translation>
    </message>
    <message>
        <source>n = %1, then %2</source>
        <translation>n = %1, poi %2</translation>
    </message>
    <message>
        <source>%1 cannot be trained again: %2.</source>
        <translation>Impossibile riaddestrare %1: %2.</translation>
    </message>
    <message>
        <source>%1 has no document left to score.</source>
        <translation>%1 non ha più documenti da valutare.</translation>
    </message>
    <message>
        <source>%1 lacks gold for some or all of its documents.</source>
        <translation>In %1 manca il gold per alcuni documenti o per tutti.</translation>
    </message>
    <message>
        <source>Accuracy with and without %1</source>
        <translation>Accuratezza con e senza %1</translation>
    </message>
    <message>
        <source>Left out: %1. Lines are 95% Wilson intervals.</source>
        <translation>Esclusi: %1. Le linee sono intervalli di Wilson al 95%.</translation>
    </message>
    <message numerus="yes">
        <source>%n sets</source>
        <translation>
            <numerusform>%n insieme</numerusform>
            <numerusform>%n insiemi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n genres</source>
        <translation>
            <numerusform>%n genere</numerusform>
            <numerusform>%n generi</numerusform>
        </translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Insiemi</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classi</translation>
    </message>
    <message>
        <source>Distinct labels in the set</source>
        <translation>Etichette distinte nell’insieme</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Words, numbers, punctuation marks, emoji and redactions</source>
        <translation>Parole, numeri, segni di punteggiatura, emoji e oscuramenti</translation>
    </message>
    <message>
        <source>Median words</source>
        <translation>Mediana parole</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Massimo</translation>
    </message>
    <message>
        <source>Words in the longest document</source>
        <translation>Parole nel documento più lungo</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vuoti</translation>
    </message>
    <message>
        <source>Documents with nothing but white space</source>
        <translation>Documenti che contengono solo spaziatura</translation>
    </message>
    <message>
        <source>%1 · the longest</source>
        <translation>%1 · il più lungo</translation>
    </message>
    <message>
        <source>%1 · empty</source>
        <translation>%1 · vuoti</translation>
    </message>
    <message>
        <source>Documents by set and %1</source>
        <translation>Documenti per insieme e %1</translation>
    </message>
    <message>
        <source>Documents by set</source>
        <translation>Documenti per insieme</translation>
    </message>
    <message>
        <source>Words per document (log scale)</source>
        <translation>Parole per documento (scala log.)</translation>
    </message>
    <message>
        <source>Document length</source>
        <translation>Lunghezza dei documenti</translation>
    </message>
    <message>
        <source>The median, and a line over the middle half of the documents.</source>
        <translation>La mediana, e una linea sulla metà centrale dei documenti.</translation>
    </message>
    <message>
        <source>Documents that some task trains on</source>
        <translation>Documenti usati per l’addestramento da almeno un task</translation>
    </message>
    <message>
        <source>%1 · in training</source>
        <translation>%1 · in addestramento</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Closed: every test class is in training. Open: some are not. Verification: one known author.</source>
        <translation>Chiuso: ogni classe del test è nell’addestramento. Aperto: alcune non ci sono. Verifica: un solo autore noto.</translation>
    </message>
    <message>
        <source>Classes in training</source>
        <translation>Classi nell’addestramento</translation>
    </message>
    <message>
        <source>Whether every test document has its true label</source>
        <translation>Se ogni documento di test ha la sua etichetta reale</translation>
    </message>
    <message>
        <source>%1 · training</source>
        <translation>%1 · addestramento</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 · test</source>
        <translation>%1 · test</translation>
    </message>
    <message>
        <source>There is no task: training needs labelled documents of at least two classes.</source>
        <translation>Non ci sono task: per addestrare servono documenti etichettati di almeno due classi.</translation>
    </message>
    <message>
        <source>Systems, numbered by accuracy</source>
        <translation>Sistemi, numerati per accuratezza</translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation>(%1 di %2)</translation>
    </message>
    <message>
        <source>Mean accuracy</source>
        <translation>Accuratezza media</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>%1, with 95% interval</source>
        <translation>%1, con intervallo al 95%</translation>
    </message>
    <message>
        <source>commonest class</source>
        <translation>classe più comune</translation>
    </message>
    <message>
        <source>Systems that share a letter cannot be told apart by their right answers.</source>
        <translation>I sistemi con una lettera in comune non sono distinguibili dalle loro risposte corrette.</translation>
    </message>
    <message>
        <source>Systems that share a letter cannot be told apart.</source>
        <translation>I sistemi con una lettera in comune non sono distinguibili.</translation>
    </message>
    <message>
        <source>A–C stands for A, B and C.</source>
        <translation>A–C sta per A, B e C.</translation>
    </message>
    <message>
        <source>Which systems differ · %1</source>
        <translation>Quali sistemi differiscono · %1</translation>
    </message>
    <message>
        <source>just one of %1 and %2 is right</source>
        <translation>solo uno tra %1 e %2 risponde correttamente</translation>
    </message>
    <message>
        <source>Agreement · %1</source>
        <translation>Accordo · %1</translation>
    </message>
    <message>
        <source>The percentage of %1 to which two systems give the same answer, right or wrong.</source>
        <translation>Su %1, la percentuale a cui due sistemi danno la stessa risposta, corretta o errata.</translation>
    </message>
    <message>
        <source>%1 and %2 disagree</source>
        <translation>%1 e %2 discordano</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Su %1</translation>
    </message>
    <message>
        <source>, but %1 more accurate</source>
        <translation>, ma %1 un’accuratezza maggiore</translation>
    </message>
    <message numerus="yes">
        <source>%n systems are</source>
        <translation>
            <numerusform>%n sistema ha</numerusform>
            <numerusform>%n sistemi hanno</numerusform>
        </translation>
    </message>
    <message>
        <source>, but %1 cannot be told apart from it</source>
        <translation>, ma la differenza non è significativa rispetto a %1</translation>
    </message>
    <message numerus="yes">
        <source>%n systems</source>
        <translation>
            <numerusform>%n sistema</numerusform>
            <numerusform>%n sistemi</numerusform>
        </translation>
    </message>
    <message>
        <source>, and is more accurate than every system that can be tested against it</source>
        <translation>, ed è più accurato di ogni sistema statisticamente confrontabile</translation>
    </message>
    <message>
        <source>%1, no system is complete, so none has a rank.</source>
        <translation>%1, nessun sistema è completo, quindi nessuno è in classifica.</translation>
    </message>
    <message>
        <source>a rank sum of %1</source>
        <translation>una somma dei ranghi di %1</translation>
    </message>
    <message>
        <source>a mean accuracy of %1</source>
        <translation>un’accuratezza media di %1</translation>
    </message>
    <message>
        <source>an accuracy of %1</source>
        <translation>un’accuratezza di %1</translation>
    </message>
    <message>
        <source>%1, only %2 has a rank.</source>
        <translation>%1, solo %2 è in classifica.</translation>
    </message>
    <message>
        <source>%1, %2 systems share first place with %3.</source>
        <translation>%1, %2 sistemi sono primi a pari merito con %3.</translation>
    </message>
    <message>
        <source>%1, %2 is first with %3%4.</source>
        <translation>%1, %2 è primo con %3%4.</translation>
    </message>
    <message>
        <source>There is no gold to rank the systems by.</source>
        <translation>Manca il gold con cui stilare la classifica dei sistemi.</translation>
    </message>
    <message>
        <source>The selection holds no test document.</source>
        <translation>La selezione non contiene documenti di test.</translation>
    </message>
    <message>
        <source>There is no run to rank.</source>
        <translation>Non ci sono esecuzioni da mettere in classifica.</translation>
    </message>
    <message>
        <source>%1 ranked on %2 test sets.</source>
        <translation>%1 un posto in classifica su %2 insiemi di test.</translation>
    </message>
    <message>
        <source>%1 The most first places, %2, go to %3.</source>
        <translation>%1 Il maggior numero di primi posti, %2, va a %3.</translation>
    </message>
    <message>
        <source>Recomputed on %1: %2 of %3 test documents.</source>
        <translation>Ricalcolata su %1: %2 su %3 documenti di test.</translation>
    </message>
    <message>
        <source>Quoted scores are left out: they are of whole test sets and cannot be recomputed.</source>
        <translation>I punteggi citati sono esclusi: riguardano interi insiemi di test e non si possono ricalcolare.</translation>
    </message>
    <message>
        <source>Quoted scores come from %1; they have no intervals and take no part in tests.</source>
        <translation>I punteggi citati provengono da %1; non hanno intervalli e non partecipano ai test statistici.</translation>
    </message>
    <message>
        <source>Selection: %1 (%2 of %3 test documents).</source>
        <translation>Selezione: %1 (%2 su %3 documenti di test).</translation>
    </message>
    <message>
        <source>This view compares predictions, so it needs two complete systems that are not quoted. Train another recipe or import submissions.</source>
        <translation>Questa vista confronta le predizioni, quindi richiede due sistemi completi e non citati. Addestra un’altra ricetta o importa delle sottomissioni.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Macro P</source>
        <translation>Macro P</translation>
    </message>
    <message>
        <source>Mean precision over the authors in the gold that were ever predicted</source>
        <translation>Precisione media sugli autori del gold predetti almeno una volta</translation>
    </message>
    <message>
        <source>Macro R</source>
        <translation>Macro R</translation>
    </message>
    <message>
        <source>Mean recall over the authors in the gold</source>
        <translation>Richiamo medio sugli autori del gold</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Macro F1</translation>
    </message>
    <message>
        <source>Mean F1 over the authors in the gold</source>
        <translation>F1 media sugli autori del gold</translation>
    </message>
    <message>
        <source>Micro P</source>
        <translation>Micro P</translation>
    </message>
    <message>
        <source>Correct out of those answered</source>
        <translation>Corretti sul totale di quelli con risposta</translation>
    </message>
    <message>
        <source>Micro R</source>
        <translation>Micro R</translation>
    </message>
    <message>
        <source>Correct out of all test documents, which is the accuracy</source>
        <translation>Corretti su tutti i documenti di test, cioè l’accuratezza</translation>
    </message>
    <message>
        <source>Micro F1</source>
        <translation>Micro F1</translation>
    </message>
    <message>
        <source>Harmonic mean of micro precision and recall</source>
        <translation>Media armonica di micro precisione e micro richiamo</translation>
    </message>
    <message>
        <source>The author&apos;s out of those given to the author</source>
        <translation>Documenti dell’autore sul totale di quelli a lui attribuiti</translation>
    </message>
    <message>
        <source>Found out of the author&apos;s documents</source>
        <translation>Trovati sul totale dei documenti dell’autore</translation>
    </message>
    <message>
        <source>Harmonic mean of precision and recall</source>
        <translation>Media armonica di precisione e richiamo</translation>
    </message>
    <message>
        <source>Correct out of all test documents</source>
        <translation>Corretti su tutti i documenti di test</translation>
    </message>
    <message>
        <source>Mean F1 over the classes in the gold</source>
        <translation>F1 media sulle classi del gold</translation>
    </message>
    <message>
        <source>Every mean leaves out %1, so it is not the official score.</source>
        <translation>Ogni media esclude %1, quindi non è il punteggio ufficiale.</translation>
    </message>
    <message>
        <source>%1, ranked by the sum of the ranks in brackets.</source>
        <translation>%1; classifica secondo la somma dei ranghi tra parentesi.</translation>
    </message>
    <message>
        <source>%1, ranked by accuracy.</source>
        <translation>%1; classifica per accuratezza.</translation>
    </message>
    <message>
        <source>The author wrote only %1 of them, so one answer can change the order.</source>
        <translation>L’autore ha scritto solo %1 di questi, quindi una risposta può cambiare l’ordine.</translation>
    </message>
    <message>
        <source>The author wrote %1 of them.</source>
        <translation>L’autore ne ha scritti %1.</translation>
    </message>
    <message>
        <source>Macro means cover %1.</source>
        <translation>Le medie macro coprono %1.</translation>
    </message>
    <message>
        <source>Answering “someone else” earns nothing.</source>
        <translation>Rispondere “qualcun altro” non dà punti.</translation>
    </message>
    <message>
        <source>Incomplete: lacks a genre, so it has no mean or rank.</source>
        <translation>Incompleto: manca un genere, quindi non ha media né rango.</translation>
    </message>
    <message>
        <source>Incomplete: lacks a score, so it has no rank.</source>
        <translation>Incompleto: manca un punteggio, quindi non ha rango.</translation>
    </message>
    <message>
        <source>Transductive: saw the unlabelled test documents.</source>
        <translation>Trasduttivo: ha visto i documenti di test senza etichette.</translation>
    </message>
    <message>
        <source>Quoted: as published, with no documents behind it.</source>
        <translation>Citato: come pubblicato, senza documenti a supporto.</translation>
    </message>
    <message>
        <source>(!) Its F1 cannot follow from its precision and recall.</source>
        <translation>(!) La sua F1 non può derivare dalla sua precisione e dal suo richiamo.</translation>
    </message>
    <message>
        <source>%1 (quoted)</source>
        <translation>%1 (citato)</translation>
    </message>
    <message>
        <source>%1 (quoted, incomplete)</source>
        <translation>%1 (citato, incompleto)</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (incompleto)</translation>
    </message>
    <message>
        <source>Ranking · %1</source>
        <translation>Classifica · %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Systems that tie share the best rank</source>
        <translation>I sistemi a pari merito condividono il rango migliore</translation>
    </message>
    <message>
        <source>The sum of the ranks on each measure; the lowest wins</source>
        <translation>La somma dei ranghi in ogni misura; vince la più bassa</translation>
    </message>
    <message>
        <source>The unweighted mean accuracy over the genres</source>
        <translation>L’accuratezza media non ponderata sui generi</translation>
    </message>
    <message>
        <source>Drop from in-genre to cross-genre</source>
        <translation>Calo da intra-genere a inter-genere</translation>
    </message>
    <message>
        <source>Mean accuracy over %1, for the systems that are complete in both settings.</source>
        <translation>Accuratezza media su %1, per i sistemi completi in entrambe le condizioni.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Calo</translation>
    </message>
    <message>
        <source>Paired test of the drop, with Holm&apos;s correction over the systems</source>
        <translation>Test appaiato del calo, con correzione di Holm sui sistemi</translation>
    </message>
    <message>
        <source>right in-genre, wrong cross-genre</source>
        <translation>corretti intra-genere, errati inter-genere</translation>
    </message>
    <message>
        <source>Quoted F1 scores that cannot be right</source>
        <translation>Punteggi F1 citati che non possono essere esatti</translation>
    </message>
    <message>
        <source>Rounding is allowed for. They are ranked as published.</source>
        <translation>Si tiene conto degli arrotondamenti. Sono in classifica come pubblicati.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Majority vote and oracle · %1</source>
        <translation>Voto a maggioranza e oracolo · %1</translation>
    </message>
    <message>
        <source>Accuracy of %1 systems together. The oracle is right wherever any system is: a ceiling, not a system. A tied vote goes to the system whose name comes first.</source>
        <translation>Accuratezza di %1 sistemi insieme. L’oracolo risponde correttamente ovunque lo faccia almeno un sistema: è un limite superiore, non un sistema. A parità di voti prevale il primo sistema in ordine di nome.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Risposta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errati</translation>
    </message>
    <message>
        <source>Documents that it gets wrong</source>
        <translation>Documenti che sbaglia</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1: errati</translation>
    </message>
    <message>
        <source>%1: right</source>
        <translation>%1: corretti</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oracolo</translation>
    </message>
    <message>
        <source>Majority vote</source>
        <translation>Voto a maggioranza</translation>
    </message>
    <message>
        <source>Most accurate system</source>
        <translation>Sistema più accurato</translation>
    </message>
    <message>
        <source>Every system right</source>
        <translation>Tutti i sistemi corretti</translation>
    </message>
    <message>
        <source>The most accurate is %1.</source>
        <translation>Il più accurato è %1.</translation>
    </message>
    <message>
        <source>Predicted %1.</source>
        <translation>Predizione: %1.</translation>
    </message>
    <message>
        <source>Predicted %1, ahead of %2.</source>
        <translation>Predizione: %1, davanti a %2.</translation>
    </message>
    <message>
        <source>The threshold is %1.</source>
        <translation>La soglia è %1.</translation>
    </message>
    <message>
        <source>%1 for %2: %3</source>
        <translation>%1 per %2: %3</translation>
    </message>
    <message>
        <source>%1, below the threshold of %2.</source>
        <translation>%1, sotto la soglia (%2).</translation>
    </message>
    <message>
        <source>%1, above the threshold of %2.</source>
        <translation>%1, sopra la soglia (%2).</translation>
    </message>
    <message>
        <source>Predicted: %1.</source>
        <translation>Predizione: %1.</translation>
    </message>
    <message>
        <source>The true author is an outsider.</source>
        <translation>L’autore reale è un estraneo.</translation>
    </message>
    <message>
        <source>The run is transductive.</source>
        <translation>L’esecuzione è trasduttiva.</translation>
    </message>
    <message>
        <source>The model was not trained on %1.</source>
        <translation>Il modello non è stato addestrato su %1.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Per %1</translation>
    </message>
    <message>
        <source>For</source>
        <translation>A favore</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contro</translation>
    </message>
    <message>
        <source>Text %1 and bias %2 make %3 for %4.</source>
        <translation>Testo %1 e bias %2 danno %3 per %4.</translation>
    </message>
    <message>
        <source>That is below the threshold of %1: Someone else.</source>
        <translation>È sotto la soglia di %1: Qualcun altro.</translation>
    </message>
    <message>
        <source>That is above the threshold of %1.</source>
        <translation>È sopra la soglia di %1.</translation>
    </message>
    <message>
        <source>%1 · training documents most like %2</source>
        <translation>%1 · documenti di addestramento più simili a %2</translation>
    </message>
    <message>
        <source>the typed text</source>
        <translation>quanto digitato</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>coseno</translation>
    </message>
    <message>
        <source>Known author</source>
        <translation>Autore noto</translation>
    </message>
    <message>
        <source>The run names no threshold, so the line is at the lowest confidence that it accepted.</source>
        <translation>L’esecuzione non indica una soglia, quindi la linea è alla confidenza più bassa che ha accettato.</translation>
    </message>
    <message>
        <source>The threshold, %1, was chosen on held-out training documents.</source>
        <translation>La soglia, %1, è stata scelta su documenti di addestramento tenuti da parte.</translation>
    </message>
    <message>
        <source>The threshold, %1, was chosen on the validation set.</source>
        <translation>La soglia, %1, è stata scelta sull’insieme di validazione.</translation>
    </message>
    <message>
        <source>the best class</source>
        <translation>la classe migliore</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>Probabilità per %1</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>soglia %1</translation>
    </message>
    <message>
        <source>what-if %1</source>
        <translation>simulazione %1</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>correct</comment>
        <translation>Corretti</translation>
    </message>
    <message>
        <source>One mark for each document; left of the line the answer is Someone else.</source>
        <translation>Un punto per ogni documento; a sinistra della linea la risposta è Qualcun altro.</translation>
    </message>
    <message>
        <source>%1: each document’s probability</source>
        <translation>%1: probabilità di ogni documento</translation>
    </message>
    <message>
        <source>%1: each document’s score</source>
        <translation>%1: punteggio di ogni documento</translation>
    </message>
    <message>
        <source>%1: known authors and outsiders</source>
        <translation>%1: autori noti ed estranei</translation>
    </message>
    <message>
        <source>%1 gave no scores on %2, so there is no threshold to move and no AUC.</source>
        <translation>%1 non ha fornito punteggi su %2, quindi non ci sono soglie da spostare né AUC.</translation>
    </message>
    <message>
        <source>Recall (%)</source>
        <translation>Richiamo (%)</translation>
    </message>
    <message>
        <source>Micro recall (%)</source>
        <translation>Micro richiamo (%)</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>Precisione (%)</translation>
    </message>
    <message>
        <source>Micro precision (%)</source>
        <translation>Micro precisione (%)</translation>
    </message>
    <message>
        <source>The run’s own threshold: F1 %1</source>
        <translation>Soglia dell’esecuzione: F1 %1</translation>
    </message>
    <message>
        <source>given to a known author</source>
        <translation>attribuiti a un autore noto</translation>
    </message>
    <message>
        <source>What-if: F1 %1</source>
        <translation>Simulazione: F1 %1</translation>
    </message>
    <message>
        <source>given to a known author (what-if)</source>
        <translation>attribuiti a un autore noto (simulazione)</translation>
    </message>
    <message>
        <source>Outsiders earn nothing, so recall cannot pass %1.</source>
        <translation>Gli estranei non danno punti, quindi il richiamo massimo è %1.</translation>
    </message>
    <message>
        <source>At its own threshold the run accepts no document, so it has no mark.</source>
        <translation>Alla propria soglia l’esecuzione non accetta alcun documento, quindi non compare nel grafico.</translation>
    </message>
    <message>
        <source>%1: precision against recall as the threshold moves</source>
        <translation>%1: precisione e richiamo al variare della soglia</translation>
    </message>
    <message>
        <source>Outsiders rejected (%)</source>
        <translation>Estranei rifiutati (%)</translation>
    </message>
    <message>
        <source>Known authors rejected (%)</source>
        <translation>Autori noti rifiutati (%)</translation>
    </message>
    <message>
        <source>AUC (%)</source>
        <translation>AUC (%)</translation>
    </message>
    <message>
        <source>outsiders, rejected</source>
        <translation>estranei, rifiutati</translation>
    </message>
    <message>
        <source>known authors, rejected</source>
        <translation>autori noti, rifiutati</translation>
    </message>
    <message>
        <source>%1 known, %2 outside</source>
        <translation>noti: %1, estranei: %2</translation>
    </message>
    <message>
        <source>Telling known authors from outsiders</source>
        <translation>Distinguere gli autori noti dagli estranei</translation>
    </message>
    <message>
        <source>Shares of documents given to Someone else, with 95% Wilson intervals; AUC with DeLong’s or Newcombe’s.</source>
        <translation>Quote di documenti attribuiti a Qualcun altro, con intervalli di Wilson al 95%; AUC con quelli di DeLong o di Newcombe.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>%1 only %2 by the known author, so one document moves these scores a long way.</source>
        <translation>%1 solo %2 dell’autore noto, quindi un documento sposta di molto questi punteggi.</translation>
    </message>
    <message>
        <source>The set has</source>
        <translation>L’insieme ha</translation>
    </message>
    <message>
        <source>Each set has</source>
        <translation>Ogni insieme ha</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>range</comment>
        <translation>da %1 a %2</translation>
    </message>
    <message>
        <source>Rejecting outsiders</source>
        <translation>Rifiuto degli estranei</translation>
    </message>
    <message>
        <source>Outsiders are authors with no training document. Rejecting one is not an error, but it earns nothing in accuracy or in the micro and macro scores.</source>
        <translation>Gli estranei sono autori senza documenti di addestramento. Rifiutarne uno non è un errore, ma non dà punti né nell’accuratezza né nei punteggi micro e macro.</translation>
    </message>
    <message>
        <source>Outsiders</source>
        <translation>Estranei</translation>
    </message>
    <message>
        <source>Test documents by outsiders</source>
        <translation>Documenti di test di estranei</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rifiutati</translation>
    </message>
    <message>
        <source>Share of the outsiders’ documents given to Someone else</source>
        <translation>Quota dei documenti degli estranei attribuita a Qualcun altro</translation>
    </message>
    <message>
        <source>Wilson interval of that share</source>
        <translation>Intervallo di Wilson di questa quota</translation>
    </message>
    <message>
        <source>Known rejected</source>
        <translation>Noti rifiutati</translation>
    </message>
    <message>
        <source>Share of the known authors’ documents given to Someone else</source>
        <translation>Quota dei documenti degli autori noti attribuita a Qualcun altro</translation>
    </message>
    <message>
        <source>How well the confidence ranks known authors above outsiders</source>
        <translation>Quanto bene la confidenza mette gli autori noti davanti agli estranei</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Soglia</translation>
    </message>
    <message>
        <source>Below this confidence the answer is Someone else</source>
        <translation>Sotto questa confidenza la risposta è Qualcun altro</translation>
    </message>
    <message>
        <source>by outsiders</source>
        <translation>di estranei</translation>
    </message>
    <message>
        <source>P, R and F1 are those of the known author.</source>
        <translation>P, R e F1 sono quelli dell’autore noto.</translation>
    </message>
    <message>
        <source>Positives</source>
        <translation>Positivi</translation>
    </message>
    <message>
        <source>Test documents by the known author</source>
        <translation>Documenti di test dell’autore noto</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Precision: the known author’s out of those accepted</source>
        <translation>Precisione: documenti dell’autore noto sul totale degli accettati</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Recall: accepted out of the known author’s</source>
        <translation>Richiamo: accettati sul totale dei documenti dell’autore noto</translation>
    </message>
    <message>
        <source>How well the confidence ranks the known author first, at any threshold</source>
        <translation>Quanto bene la confidenza mette in testa l’autore noto, a qualsiasi soglia</translation>
    </message>
    <message>
        <source>c@1</source>
        <translation>c@1</translation>
    </message>
    <message>
        <source>Accuracy, with each unanswered document credited at that accuracy</source>
        <translation>Accuratezza, in cui ogni documento senza risposta vale quanto l’accuratezza stessa</translation>
    </message>
    <message>
        <source>F0.5u</source>
        <translation>F0.5u</translation>
    </message>
    <message>
        <source>F-score that favours precision and counts no answer as a miss</source>
        <translation>Misura F che privilegia la precisione e conta una mancata risposta come falso negativo</translation>
    </message>
    <message>
        <source>This cannot be made again in another language (%1).</source>
        <translation>Non è possibile ricreare l’elemento in un’altra lingua (%1).</translation>
    </message>
    <message>
        <source>Choose the language that it is shown in as the language of exports.</source>
        <translation>Scegli come lingua di esportazione quella in cui è mostrato.</translation>
    </message>
    <message>
        <source>chosen documents</source>
        <translation>documenti scelti</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>è %1</translation>
    </message>
    <message>
        <source>The accuracy of %1 %2.</source>
        <translation>L’accuratezza di %1 %2.</translation>
    </message>
    <message>
        <source>With outsiders, the micro F1 of %1 %2.</source>
        <translation>Con gli estranei, la micro F1 di %1 %2.</translation>
    </message>
    <message>
        <source>With outsiders, micro F1 %1.</source>
        <translation>Con gli estranei, la micro F1 %1.</translation>
    </message>
    <message>
        <source>In verification, the AUC of %1 %2.</source>
        <translation>Nella verifica, l’AUC di %1 %2.</translation>
    </message>
    <message>
        <source>In verification, AUC %1.</source>
        <translation>Nella verifica, l’AUC %1.</translation>
    </message>
    <message>
        <source>In verification, the F1 of %1 %2.</source>
        <translation>Nella verifica, la F1 di %1 %2.</translation>
    </message>
    <message>
        <source>In verification, F1 %1.</source>
        <translation>Nella verifica, la F1 %1.</translation>
    </message>
    <message>
        <source>No test document is by the author that %1 looks for.</source>
        <translation>Nessun documento di test è dell’autore cercato da %1.</translation>
    </message>
    <message>
        <source>The official score of %1, its mean macro F1 over %2 problems, is %3.</source>
        <translation>Il punteggio ufficiale di %1, la sua macro F1 media su %2 problemi, è %3.</translation>
    </message>
    <message>
        <source>The official score of %1, macro F1, %2.</source>
        <translation>Il punteggio ufficiale di %1, la macro F1, %2.</translation>
    </message>
    <message>
        <source>The mean accuracy of %1 over genres is %2.</source>
        <translation>L’accuratezza media di %1 sui generi è %2.</translation>
    </message>
    <message>
        <source>Macro F1 is the official score: the mean over the true authors, leaving out %1.</source>
        <translation>La macro F1 è il punteggio ufficiale: la media sugli autori reali, escluso %1.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>Wilson interval of the accuracy</source>
        <translation>Intervallo di Wilson dell’accuratezza</translation>
    </message>
    <message>
        <source>Mean F1 over the classes in the test set&apos;s gold</source>
        <translation>F1 media sulle classi del gold dell’insieme di test</translation>
    </message>
    <message>
        <source>Over-predicted</source>
        <translation>In eccesso</translation>
    </message>
    <message>
        <source>The class predicted most in excess of its true share, if by more than chance</source>
        <translation>La classe più predetta in eccesso rispetto alla sua quota reale, se oltre il caso</translation>
    </message>
    <message>
        <source>%1 (%2, truly %3)</source>
        <translation>%1 (%2, reale %3)</translation>
    </message>
    <message>
        <source>Harmonic mean of correct / answered and correct / all</source>
        <translation>Media armonica di corretti / con risposta e corretti / tutti</translation>
    </message>
    <message>
        <source>Averages over classes</source>
        <translation>Medie sulle classi</translation>
    </message>
    <message>
        <source>Macro and weighted means cover the classes in the gold; their precision leaves out classes that were never predicted.</source>
        <translation>Le medie macro e ponderata coprono le classi del gold; la loro precisione esclude le classi mai predette.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Micro pools all documents; macro counts each class once; weighted counts it by its size</source>
        <translation>La micro riunisce tutti i documenti; la macro conta ogni classe una volta; la ponderata la conta secondo la sua dimensione</translation>
    </message>
    <message>
        <source>Correct out of those predicted</source>
        <translation>Corretti sul totale dei predetti</translation>
    </message>
    <message>
        <source>Correct out of those that truly are</source>
        <translation>Corretti sul totale dei reali</translation>
    </message>
    <message>
        <source>Harmonic mean of precision and recall; for macro and weighted, the mean of each class&apos;s F1</source>
        <translation>Media armonica di precisione e richiamo; per macro e ponderata, la media delle F1 delle classi</translation>
    </message>
    <message>
        <source>Classes that recall and F1 cover</source>
        <translation>Classi coperte da richiamo e F1</translation>
    </message>
    <message>
        <source>micro</source>
        <translation>micro</translation>
    </message>
    <message>
        <source>macro</source>
        <translation>macro</translation>
    </message>
    <message>
        <source>weighted</source>
        <translation>ponderata</translation>
    </message>
    <message>
        <source>It gives no answer for %1.</source>
        <translation>Non dà risposta per %1.</translation>
    </message>
    <message>
        <source>gold needs a label of one word for every test document</source>
        <translation>il gold richiede un’etichetta di una sola parola per ogni documento di test</translation>
    </message>
    <message>
        <source>The %1 was written as the gender, the one label that GxG has.</source>
        <translation>L’attributo %1 è stato scritto come sesso (gender), l’unica etichetta di GxG.</translation>
    </message>
    <message>
        <source>ground truth needs a label for every test document</source>
        <translation>il ground truth richiede un’etichetta per ogni documento di test</translation>
    </message>
    <message>
        <source>The %1 was written as the author, the one label that PAN 2011 has.</source>
        <translation>L’attributo %1 è stato scritto come autore (author), l’unica etichetta di PAN 2011.</translation>
    </message>
    <message>
        <source>Corpus: %1.</source>
        <translation>Corpus: %1.</translation>
    </message>
    <message>
        <source>Corpus: %1. System: %2.</source>
        <translation>Corpus: %1. Sistema: %2.</translation>
    </message>
    <message>
        <source>Predicted share of each class</source>
        <translation>Quota predetta di ogni classe</translation>
    </message>
    <message>
        <source>%1 leans to %2</source>
        <translation>%1 tende a %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Share of test documents given each %1, with 95% Wilson intervals.</source>
        <translation>Quota di documenti di test assegnata a ogni valore di %1, con intervalli di Wilson al 95%.</translation>
    </message>
    <message>
        <source>Share of predictions (%)</source>
        <translation>Quota delle predizioni (%)</translation>
    </message>
    <message>
        <source>%1 in training</source>
        <translation>%1 in addestramento</translation>
    </message>
    <message>
        <source>Share of test documents given each %1</source>
        <translation>Quota di documenti di test assegnata a ogni valore di %1</translation>
    </message>
    <message>
        <source>The %1 of %2 classes predicted most in excess</source>
        <translation>Le %1 classi su %2 più predette in eccesso</translation>
    </message>
    <message>
        <source>%1: predicted against true share</source>
        <translation>%1: quota predetta e quota reale</translation>
    </message>
    <message>
        <source>No class is over-predicted by more than chance allows.</source>
        <translation>Nessuna classe è predetta in eccesso più di quanto spieghi il caso.</translation>
    </message>
    <message>
        <source>The class predicted most in excess</source>
        <translation>La classe più predetta in eccesso</translation>
    </message>
    <message>
        <source>Share of the test documents given the class</source>
        <translation>Quota dei documenti di test assegnata alla classe</translation>
    </message>
    <message>
        <source>Wilson interval of the predicted share</source>
        <translation>Intervallo di Wilson della quota predetta</translation>
    </message>
    <message>
        <source>Share that truly has the class</source>
        <translation>Quota che è realmente della classe</translation>
    </message>
    <message>
        <source>McNemar test of false alarms against misses, corrected across classes and tasks</source>
        <translation>Test di McNemar tra falsi positivi e falsi negativi, con correzione su classi e task</translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation>Oltre il caso</translation>
    </message>
    <message>
        <source>Whether p is below .05 and the interval lies above the true share</source>
        <translation>Se p è minore di 0,05 e l’intervallo è sopra la quota reale</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>There is no run of %1.</source>
        <translation>Non ci sono esecuzioni di %1.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>From here on, only this system is shown.</source>
        <translation>Da qui in poi è mostrato solo questo sistema.</translation>
    </message>
    <message>
        <source>The later sections cover %1.</source>
        <translation>Le sezioni successive riguardano %1.</translation>
    </message>
    <message>
        <source>Results of %1</source>
        <translation>Risultati di %1</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusione</translation>
    </message>
    <message>
        <source>Comparison and skew</source>
        <translation>Confronto e sbilanciamento</translation>
    </message>
    <message>
        <source>which task?</source>
        <translation>quale task?</translation>
    </message>
    <message>
        <source>name taken</source>
        <translation>nome già in uso</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rifiutato</translation>
    </message>
    <message>
        <source>already in the study</source>
        <translation>già nello studio</translation>
    </message>
    <message>
        <source>identical to another</source>
        <translation>identico a un altro</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>a posto</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n avviso</numerusform>
            <numerusform>%n avvisi</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <translation>File</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>From the file&apos;s name, or its folder&apos;s</source>
        <translation>Dal nome del file o della sua cartella</translation>
    </message>
    <message>
        <source>The ids decide the test set, and the name breaks ties</source>
        <translation>Gli id determinano l’insieme di test; nei casi dubbi decide il nome</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Predetti</translation>
    </message>
    <message>
        <source>Test documents that have a row in the file</source>
        <translation>Documenti di test che hanno una riga nel file</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Test documents of the task</source>
        <translation>Documenti di test del task</translation>
    </message>
    <message>
        <source>Correct answers among all test documents</source>
        <translation>Risposte corrette su tutti i documenti di test</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Controllo</translation>
    </message>
    <message>
        <source>0 of %1 can be scored.</source>
        <translation>Valutabili: 0 su %1.</translation>
    </message>
    <message>
        <source>%1 of %2 can be scored, as %3.</source>
        <translation>Si può calcolare il punteggio di %1 su %2, come %3.</translation>
    </message>
    <message>
        <source>%1 refused.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%n are</source>
        <translation>
            <numerusform>%n è rifiutato</numerusform>
            <numerusform>%n sono rifiutati</numerusform>
        </translation>
    </message>
    <message>
        <source>Tags by %1</source>
        <translation>Tag per %1</translation>
    </message>
    <message>
        <source>With or without a tag</source>
        <translation>Con o senza tag</translation>
    </message>
    <message>
        <source>%1 · tagged %2</source>
        <translation>%1 · con tag %2</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>corretti</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>con tag %1</translation>
    </message>
    <message>
        <source>Documents by tag</source>
        <translation>Documenti per tag</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>con una nota</translation>
    </message>
    <message>
        <source>None of these documents has a tag or a note.</source>
        <translation>Nessuno di questi documenti ha un tag o una nota.</translation>
    </message>
    <message>
        <source>Choose a document in any list, then press T to tag it or N to write a note.</source>
        <translation>Scegli un documento in un elenco, poi premi T per assegnargli un tag o N per scrivere una nota.</translation>
    </message>
    <message>
        <source>Of %1, %2 a tag and %3 a note.</source>
        <translation>Su %1, %2 un tag e %3 una nota.</translation>
    </message>
    <message numerus="yes">
        <source>%n have</source>
        <translation>
            <numerusform>%n ha</numerusform>
            <numerusform>%n hanno</numerusform>
        </translation>
    </message>
    <message>
        <source>genre</source>
        <translation>genere</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>esito</translation>
    </message>
    <message>
        <source>Predictions of %1.</source>
        <translation>Predizioni di %1.</translation>
    </message>
    <message>
        <source>word</source>
        <translation>parola</translation>
    </message>
    <message>
        <source>%1-gram</source>
        <translation>%1-gramma</translation>
    </message>
    <message>
        <source>%1-grams</source>
        <translation>%1-grammi</translation>
    </message>
    <message>
        <source>G²</source>
        <translation>G²</translation>
    </message>
    <message>
        <source>Log-likelihood: how strong the evidence for a difference is</source>
        <translation>Log-verosimiglianza: quanto sono forti gli indizi di una differenza</translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation>Log ratio</translation>
    </message>
    <message>
        <source>How large the difference is: each 1 doubles the rate</source>
        <translation>Quanto è grande la differenza: ogni unità raddoppia la frequenza relativa</translation>
    </message>
    <message>
        <source>Most typical of %1: %2.</source>
        <translation>Voci più tipiche di “%1”: %2.</translation>
    </message>
    <message>
        <source>No %1 sets %2 apart from %3 beyond chance.</source>
        <translation>A livello di %1, nulla distingue “%2” da “%3” oltre il caso.</translation>
    </message>
    <message>
        <source>%1 (%2, %3 %4)</source>
        <translation>%1 (%2, %3 %4)</translation>
    </message>
    <message>
        <source>Compares %1 with %2. Of %3 %4 that occur at least %5 times, %6 differ at a false discovery rate of 5%.</source>
        <translation>Confronto tra %1 e %2. Su %3 %4 con almeno %5 occorrenze, il numero di differenze a un tasso di false scoperte del 5% è %6.</translation>
    </message>
    <message>
        <source>The first selection&apos;s documents are not counted in the second.</source>
        <translation>I documenti della prima selezione non sono contati nella seconda.</translation>
    </message>
    <message>
        <source>More frequent in %1</source>
        <translation>Più frequenti in “%1”</translation>
    </message>
    <message>
        <source>Rates are per 10,000 %1; “other” is %2. A high count in few documents is their topic, not a habit.</source>
        <translation>Le frequenze relative sono ogni 10.000 %1; “altrove” indica %2. Un conteggio alto in pochi documenti è il loro argomento, non un’abitudine.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Occ.</translation>
    </message>
    <message>
        <source>Other count</source>
        <translation>Occ. altrove</translation>
    </message>
    <message>
        <source>Other rate</source>
        <translation>Freq. rel. altrove</translation>
    </message>
    <message>
        <source>Adjusted by Benjamini–Hochberg over all that were tested</source>
        <translation>Corretto con Benjamini–Hochberg su tutte le voci testate</translation>
    </message>
    <message>
        <source>More in %1</source>
        <translation>Più in “%1”</translation>
    </message>
    <message>
        <source>Occurrences in both (log scale)</source>
        <translation>Occorrenze in entrambe (scala log.)</translation>
    </message>
    <message>
        <source>Key %1: %2 against %3</source>
        <translation>Specificità di %1: %2 contro %3</translation>
    </message>
    <message>
        <source>Each side&apos;s strongest by G², up to %1, all with adjusted p &lt; .05. On the dashed line the rates are equal; each 1 of log ratio doubles one against the other.</source>
        <translation>Le voci più forti di ogni lato per G², fino a %1, tutte con p corretto &lt; 0,05. Sulla linea tratteggiata le frequenze relative sono uguali; ogni unità di log ratio raddoppia l’una rispetto all’altra.</translation>
    </message>
    <message>
        <source>No closing is used twice and more often than by the others.</source>
        <translation>Nessuna chiusura è usata almeno due volte e più spesso che dagli altri.</translation>
    </message>
    <message>
        <source>No opening is used twice and more often than by the others.</source>
        <translation>Nessuna apertura è usata almeno due volte e più spesso che dagli altri.</translation>
    </message>
    <message>
        <source>Typical closings</source>
        <translation>Chiusure tipiche</translation>
    </message>
    <message>
        <source>Typical openings</source>
        <translation>Aperture tipiche</translation>
    </message>
    <message>
        <source>The last line if it has at most 5 words, or else its last 2.</source>
        <translation>L’ultima riga se ha al massimo 5 parole, altrimenti le sue ultime 2.</translation>
    </message>
    <message>
        <source>The first line if it has at most 5 words, or else its first 2.</source>
        <translation>La prima riga se ha al massimo 5 parole, altrimenti le sue prime 2.</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Chiusura</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Of the class&apos;s documents</source>
        <translation>Dei documenti della classe</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Altri</translation>
    </message>
    <message>
        <source>Documents of other classes that have it</source>
        <translation>Documenti di altre classi che la contengono</translation>
    </message>
    <message>
        <source>Others %</source>
        <translation>Altri %</translation>
    </message>
    <message>
        <source>There are no %1 in %2.</source>
        <translation>Non ci sono %1 in %2.</translation>
    </message>
    <message>
        <source>The commonest %1 in %2</source>
        <translation>Frequenze di %1 · %2</translation>
    </message>
    <message>
        <source>Case is ignored. Numbers count as words; punctuation and emoji do not.</source>
        <translation>Maiuscole e minuscole si equivalgono. I numeri contano come parole; punteggiatura ed emoji no.</translation>
    </message>
    <message>
        <source>Case is ignored. Words in a row, with no punctuation between them but an apostrophe.</source>
        <translation>Maiuscole e minuscole si equivalgono. Parole consecutive, senza punteggiatura in mezzo tranne l’apostrofo.</translation>
    </message>
    <message>
        <source>Per 10,000</source>
        <translation>Ogni 10.000</translation>
    </message>
    <message>
        <source>Per 10,000 %1</source>
        <translation>Ogni 10.000 %1</translation>
    </message>
    <message>
        <source>% of documents</source>
        <translation>% dei documenti</translation>
    </message>
    <message>
        <source>%1 in %2, of which %3 distinct.</source>
        <translation>%1 in %2; forme distinte: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n %1-grams</source>
        <translation>
            <numerusform>%n %1-gramma</numerusform>
            <numerusform>%n %1-grammi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 ha %2.</translation>
    </message>
    <message>
        <source>%1 open with %2.</source>
        <translation>Apertura tipica: %2 (%1 dei documenti).</translation>
    </message>
    <message>
        <source>%1 close with %2.</source>
        <translation>Chiusura tipica: %2 (%1 dei documenti).</translation>
    </message>
    <message>
        <source>Key: %1.</source>
        <translation>Parole chiave: %1.</translation>
    </message>
    <message>
        <source>all documents</source>
        <translation>tutti i documenti</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>il resto</translation>
    </message>
    <message>
        <source>Errors against correct in %1</source>
        <translation>Errori contro risposte corrette in %1</translation>
    </message>
    <message>
        <source>%1 against the rest</source>
        <translation>%1 contro il resto</translation>
    </message>
    <message>
        <source>Another program has replaced the study and is writing to it.</source>
        <translation>Un altro programma ha sostituito lo studio e vi sta scrivendo.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>Riaprilo.</translation>
    </message>
    <message>
        <source>The study is damaged: %1.</source>
        <translation>Lo studio è danneggiato: %1.</translation>
    </message>
    <message>
        <source>The study cannot be read or written: %1.</source>
        <translation>Impossibile leggere o scrivere lo studio: %1.</translation>
    </message>
    <message>
        <source>The study is damaged: some of its pages are broken.</source>
        <translation>Lo studio è danneggiato: alcune sue pagine sono corrotte.</translation>
    </message>
    <message>
        <source>This database is not a Ductus study.</source>
        <translation>Questo database non è uno studio di Ductus.</translation>
    </message>
    <message>
        <source>The study has format %1, and this Ductus knows formats up to %2.</source>
        <translation>Lo studio ha il formato %1, ma questa versione di Ductus arriva al formato %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Ductus.</source>
        <translation>Aprilo con una versione più recente di Ductus.</translation>
    </message>
    <message>
        <source>Saving documents</source>
        <translation>Salvataggio dei documenti</translation>
    </message>
    <message>
        <source>Saving the word index</source>
        <translation>Salvataggio dell’indice delle parole</translation>
    </message>
    <message>
        <source>Loading the word index</source>
        <translation>Caricamento dell’indice delle parole</translation>
    </message>
    <message>
        <source>Train with fewer features.</source>
        <translation>Addestra con meno feature.</translation>
    </message>
    <message>
        <source>This run&apos;s model is no longer in the study.</source>
        <translation>Il modello di questa esecuzione non è più nello studio.</translation>
    </message>
    <message>
        <source>Open the study again.</source>
        <translation>Riapri lo studio.</translation>
    </message>
    <message>
        <source>Saving runs</source>
        <translation>Salvataggio delle esecuzioni</translation>
    </message>
    <message>
        <source>The study holds another corpus.</source>
        <translation>Lo studio contiene un altro corpus.</translation>
    </message>
    <message>
        <source>Choose a new file.</source>
        <translation>Scegli un nuovo file.</translation>
    </message>
    <message>
        <source>The study cannot be written: its folder is missing, read-only or full.</source>
        <translation>Impossibile scrivere lo studio: la sua cartella manca, è di sola lettura o è piena.</translation>
    </message>
    <message>
        <source>The study cannot be written: %1.</source>
        <translation>Impossibile scrivere lo studio: %1.</translation>
    </message>
    <message>
        <source>To choose others, open the corpus itself.</source>
        <translation>Per sceglierne altri, apri il corpus stesso.</translation>
    </message>
    <message>
        <source>The study is damaged: it does not begin as a study does.</source>
        <translation>Lo studio è danneggiato: non inizia come uno studio.</translation>
    </message>
    <message>
        <source>These scores replace %1 of the same system and task from %2.</source>
        <translation>Questi punteggi sostituiscono %1 di %2 con lo stesso sistema e task.</translation>
    </message>
    <message>
        <source>No scores are quoted from %1.</source>
        <translation>Non ci sono punteggi citati da %1.</translation>
    </message>
    <message>
        <source>The study&apos;s folder does not exist.</source>
        <translation>La cartella dello studio non esiste.</translation>
    </message>
    <message>
        <source>This exists and is not a study.</source>
        <translation>Esiste già e non è uno studio.</translation>
    </message>
    <message>
        <source>There is no run whose predictions could be read. Train one, or open a study that has one.</source>
        <translation>Non ci sono esecuzioni di cui leggere le predizioni. Addestra un sistema, o apri uno studio che ne abbia uno.</translation>
    </message>
    <message>
        <source>Several runs predict the same documents. Say which you mean, as in %1.</source>
        <translation>Più esecuzioni predicono gli stessi documenti. Indica quale intendi, ad esempio %1.</translation>
    </message>
    <message>
        <source>kind of finding</source>
        <translation>tipo di rilievo</translation>
    </message>
    <message>
        <source>saved filter</source>
        <translation>filtro salvato</translation>
    </message>
    <message>
        <source>In the saved filter %1: %2</source>
        <translation>Nel filtro salvato %1: %2</translation>
    </message>
    <message>
        <source>The encoding %1 is unknown.</source>
        <translation>La codifica %1 è sconosciuta.</translation>
    </message>
    <message>
        <source>Use a name such as UTF-8, windows-1252 or ISO-8859-1.</source>
        <translation>Usa un nome come UTF-8, windows-1252 o ISO-8859-1.</translation>
    </message>
    <message>
        <source>The bytes here are not valid %1.</source>
        <translation>Qui i byte non sono validi in %1.</translation>
    </message>
    <message>
        <source>The spelling dictionary %1 is not installed.</source>
        <translation>Il dizionario ortografico %1 non è installato.</translation>
    </message>
    <message>
        <source>Install the package %1, or leave the family “spelling” out.</source>
        <translation>Installa il pacchetto %1 o escludi la famiglia “spelling”.</translation>
    </message>
    <message>
        <source>There is nothing to search for.</source>
        <translation>Non c’è nulla da cercare.</translation>
    </message>
    <message>
        <source>Type a word or a phrase.</source>
        <translation>Scrivi una parola o una frase.</translation>
    </message>
    <message>
        <source>Type a regular expression.</source>
        <translation>Scrivi un’espressione regolare.</translation>
    </message>
    <message>
        <source>The regular expression %1 is not valid at character %2: %3.</source>
        <translation>L’espressione regolare %1 non è valida al carattere %2: %3.</translation>
    </message>
    <message>
        <source>To mean one of ( ) [ ] { } * + ? itself, put a backslash before it.</source>
        <translation>Per cercare proprio uno tra ( ) [ ] { } * + ?, fallo precedere da una barra rovesciata.</translation>
    </message>
    <message>
        <source>The regular expression takes too long, so the search was stopped.</source>
        <translation>L’espressione regolare richiede troppo tempo, quindi la ricerca è stata interrotta.</translation>
    </message>
    <message>
        <source>A repeat inside a repeat, as in (\w+)+, is the usual cause.</source>
        <translation>Di solito la causa è una ripetizione dentro un’altra, come in (\w+)+.</translation>
    </message>
    <message>
        <source>apertium, apertium-cat-ita and cg3</source>
        <translation>apertium, apertium-cat-ita e cg3</translation>
    </message>
    <message>
        <source>apertium and apertium-eng-spa</source>
        <translation>apertium e apertium-eng-spa</translation>
    </message>
    <message>
        <source>Part-of-speech tags need Apertium&apos;s tagger, which is not installed.</source>
        <translation>Le parti del discorso richiedono il tagger di Apertium, che non è installato.</translation>
    </message>
    <message>
        <source>Install the packages %1, or leave the family “part-of-speech” out.</source>
        <translation>Installa i pacchetti %1 o escludi la famiglia “part-of-speech”.</translation>
    </message>
    <message>
        <source>This program failed while tagging parts of speech.</source>
        <translation>Questo programma si è interrotto durante l’annotazione delle parti del discorso.</translation>
    </message>
    <message>
        <source>Install the packages %1 again.</source>
        <translation>Reinstalla i pacchetti %1.</translation>
    </message>
    <message>
        <source>At this width, %1 needs a height of at least %2 cm.</source>
        <translation>Con questa larghezza, %1 richiede un’altezza di almeno %2 cm.</translation>
    </message>
    <message>
        <source>Choose a greater height, or let the height follow.</source>
        <translation>Scegli un’altezza maggiore, o lascia che si adatti.</translation>
    </message>
    <message>
        <source>The figure is too large for a PNG image.</source>
        <translation>La figura è troppo grande per un’immagine PNG.</translation>
    </message>
    <message>
        <source>Export it as PDF or SVG.</source>
        <translation>Esportala in PDF o SVG.</translation>
    </message>
    <message>
        <source>The name does not say which format to write.</source>
        <translation>Il nome non indica in quale formato scrivere.</translation>
    </message>
    <message>
        <source>End it in .pdf, .svg or .png.</source>
        <translation>Fallo terminare con .pdf, .svg o .png.</translation>
    </message>
    <message>
        <source>Drawing figures</source>
        <translation>Disegno delle figure</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e %1 in più</translation>
    </message>
    <message>
        <source>Rows: </source>
        <translation>Righe: </translation>
    </message>
    <message>
        <source>Columns: </source>
        <translation>Colonne: </translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>soglia</translation>
    </message>
    <message>
        <source>Click to sort. A third click restores the order of the corpus.</source>
        <translation>Fai clic per ordinare. Il terzo clic ripristina l’ordine del corpus.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Escludi</translation>
    </message>
    <message>
        <source>Documents to leave out</source>
        <translation>Documenti da escludere</translation>
    </message>
    <message>
        <source>Documents to leave out: a word, words&lt;10, genre:diary …</source>
        <translation>Documenti da escludere: una parola, words&lt;10, genre:diary …</translation>
    </message>
    <message>
        <source>both</source>
        <translation>entrambi</translation>
    </message>
    <message>
        <source>Open these documents</source>
        <translation>Apri questi documenti</translation>
    </message>
    <message>
        <source>&amp;Use a filter</source>
        <translation>&amp;Usa un filtro</translation>
    </message>
    <message>
        <source>Leave &amp;out of</source>
        <translation>Escludi &amp;da</translation>
    </message>
    <message>
        <source>S&amp;ystem</source>
        <translation>S&amp;istema</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>Nulla è escluso.</translation>
    </message>
    <message>
        <source>Type a filter or choose a finding, to see the scores without its documents.</source>
        <translation>Scrivi un filtro o scegli un rilievo per vedere i punteggi senza i suoi documenti.</translation>
    </message>
    <message>
        <source>Choose a finding</source>
        <translation>Scegli un rilievo</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Sbilanciamento</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Sottogruppi</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfer</translation>
    </message>
    <message>
        <source>Two runs</source>
        <translation>Due esecuzioni</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Task</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>&amp;What-if threshold</source>
        <translation>Soglia i&amp;potetica</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>or drag the top of the line in the figure</source>
        <translation>o trascina la cima della linea nella figura</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>C&amp;ontro</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calcolo in corso</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Campione</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Not filtered yet: these are the %1 from before</source>
        <translation>Filtro non ancora applicato: vedi la selezione precedente (%1)</translation>
    </message>
    <message>
        <source>Counting tags</source>
        <translation>Conteggio dei tag</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Filtraggio</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Families × learners</source>
        <translation>Famiglie × algoritmi</translation>
    </message>
    <message>
        <source>Ablation</source>
        <translation>Ablazione</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Famiglie</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Algoritmi</translation>
    </message>
    <message>
        <source>Development sets</source>
        <translation>Insiemi di sviluppo</translation>
    </message>
    <message>
        <source>Test sets</source>
        <translation>Insiemi di test</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>Ese&amp;gui</translation>
    </message>
    <message>
        <source>Tr&amp;ain as a system</source>
        <translation>Add&amp;estra come sistema</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Ricetta</translation>
    </message>
    <message>
        <source>&amp;Score on</source>
        <translation>Va&amp;luta su</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tutti</translation>
    </message>
    <message>
        <source>Click a cell to read its errors and to choose its recipe.</source>
        <translation>Fai clic su una cella per leggerne gli errori e sceglierne la ricetta.</translation>
    </message>
    <message>
        <source>%1 is among the systems on the Runs page.</source>
        <translation>%1 è tra i sistemi della pagina Esecuzioni.</translation>
    </message>
    <message>
        <source>Working. Results appear here when they are ready.</source>
        <translation>Elaborazione in corso. I risultati compariranno qui appena pronti.</translation>
    </message>
    <message>
        <source>There is nothing to train: that needs labelled documents of at least two classes.</source>
        <translation>Non c’è nulla da addestrare: servono documenti etichettati di almeno due classi.</translation>
    </message>
    <message>
        <source>No task can be scored without its test set.</source>
        <translation>Nessun task si può valutare senza il suo insieme di test.</translation>
    </message>
    <message>
        <source>Development scores come from training and validation documents only.</source>
        <translation>I punteggi di sviluppo vengono solo da documenti di addestramento e di validazione.</translation>
    </message>
    <message>
        <source>Whatever is chosen by test scores will look better than it is.</source>
        <translation>Ciò che si sceglie in base ai punteggi di test sembrerà migliore di quanto è.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avviso: %1</translation>
    </message>
    <message>
        <source>The button at the bottom right lists the other warnings.</source>
        <translation>Il pulsante in basso a destra elenca gli altri avvisi.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posizioni</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalli</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Differenze</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Accordo</translation>
    </message>
    <message>
        <source>Documents to rank on</source>
        <translation>Documenti per la classifica</translation>
    </message>
    <message>
        <source>Rank on a selection: words&gt;20, tag:irony …</source>
        <translation>Classifica su una selezione: words&gt;20, tag:irony …</translation>
    </message>
    <message>
        <source>&amp;Without what the audit flagged</source>
        <translation>&amp;Senza i rilievi del controllo</translation>
    </message>
    <message>
        <source>&amp;Quoted scores</source>
        <translation>Punteggi &amp;citati</translation>
    </message>
    <message>
        <source>Nothing is ranked until the filter is mended.</source>
        <translation>Nessuna classifica finché il filtro non è corretto.</translation>
    </message>
    <message>
        <source>&amp;Add from a table…</source>
        <translation>A&amp;ggiungi da una tabella…</translation>
    </message>
    <message>
        <source>Table of published scores</source>
        <translation>Tabella di punteggi pubblicati</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Rimuovi %1</translation>
    </message>
    <message>
        <source>Row shares</source>
        <translation>Percentuali di riga</translation>
    </message>
    <message>
        <source>Column shares</source>
        <translation>Percentuali di colonna</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Conteggi</translation>
    </message>
    <message>
        <source>By training size</source>
        <translation>Per dati di addestramento</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Per nome</translation>
    </message>
    <message>
        <source>By recall</source>
        <translation>Per richiamo</translation>
    </message>
    <message>
        <source>By errors absorbed</source>
        <translation>Per errori assorbiti</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celle</translation>
    </message>
    <message>
        <source>Order of classes</source>
        <translation>Ordine delle classi</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>Mo&amp;difica…</translation>
    </message>
    <message>
        <source>Tr&amp;ain</source>
        <translation>Add&amp;estra</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seme</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>%1 scelti</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Apri una ricetta</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Operazione annullata.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calcolo in corso…</translation>
    </message>
    <message>
        <source>There are no results yet.</source>
        <translation>Non ci sono ancora risultati.</translation>
    </message>
    <message>
        <source>Train the default recipe</source>
        <translation>Addestra la ricetta predefinita</translation>
    </message>
    <message>
        <source>Import predictions…</source>
        <translation>Importa predizioni…</translation>
    </message>
    <message>
        <source>Read a corpus, train a model, and see why it goes wrong.</source>
        <translation>Leggi un corpus, addestra un modello e scopri perché sbaglia.</translation>
    </message>
    <message>
        <source>Open a corpus or a study</source>
        <translation>Apri un corpus o uno studio</translation>
    </message>
    <message>
        <source>Open with options</source>
        <translation>Apri con opzioni</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Apri cartella…</translation>
    </message>
    <message>
        <source>Open file or study…</source>
        <translation>Apri file o studio…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Prova un esempio</translation>
    </message>
    <message>
        <source>The samples are invented and model-written. Their results say nothing about real people.</source>
        <translation>Gli esempi sono inventati e scritti da un modello. I loro risultati non dicono nulla su persone reali.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recenti</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenza</translation>
    </message>
    <message>
        <source>Collocates</source>
        <translation>Collocati</translation>
    </message>
    <message>
        <source>Keyness</source>
        <translation>Specificità</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profilo</translation>
    </message>
    <message>
        <source>2-grams</source>
        <translation>2-grammi</translation>
    </message>
    <message>
        <source>3-grams</source>
        <translation>3-grammi</translation>
    </message>
    <message>
        <source>4-grams</source>
        <translation>4-grammi</translation>
    </message>
    <message>
        <source>5-grams</source>
        <translation>5-grammi</translation>
    </message>
    <message>
        <source>In all documents, or filter: words&lt;10, -set:test …</source>
        <translation>In tutti i documenti, o filtra: words&lt;10, -set:test …</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Words in a row</source>
        <translation>Parole consecutive</translation>
    </message>
    <message>
        <source>Author or class</source>
        <translation>Autore o classe</translation>
    </message>
    <message>
        <source>Mend the filter to see the words.</source>
        <translation>Correggi il filtro per vedere le parole.</translation>
    </message>
    <message>
        <source>Type a word or a phrase to see every use of it in context.</source>
        <translation>Scrivi una parola o una frase per vederne ogni uso nel contesto.</translation>
    </message>
    <message>
        <source>Type a word or a phrase to see which words are found near it.</source>
        <translation>Scrivi una parola o una frase per vedere quali parole le stanno vicino.</translation>
    </message>
    <message>
        <source>Choose a preset, or type a filter for the documents to compare.</source>
        <translation>Scegli un confronto predefinito, o scrivi un filtro per i documenti da confrontare.</translation>
    </message>
    <message>
        <source>A profile needs documents with an author or a class.</source>
        <translation>Un profilo richiede documenti con un autore o una classe.</translation>
    </message>
    <message>
        <source>The hits are counted once the search ends.</source>
        <translation>Le occorrenze vengono contate al termine della ricerca.</translation>
    </message>
    <message>
        <source>Figures and tables</source>
        <translation>Figure e tabelle</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>&amp;Pin all</source>
        <translation>Fi&amp;ssa tutto</translation>
    </message>
    <message>
        <source>Pin the overview, to arrange it and edit its captions</source>
        <translation>Fissa la panoramica, per riordinarla e modificarne le didascalie</translation>
    </message>
    <message>
        <source>E&amp;xport all…</source>
        <translation>&amp;Esporta tutto…</translation>
    </message>
    <message>
        <source>Export into a folder</source>
        <translation>Esporta in una cartella</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message numerus="yes">
        <source>%n figures</source>
        <translation>
            <numerusform>%n figura</numerusform>
            <numerusform>%n figure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tables</source>
        <translation>
            <numerusform>%n tabella</numerusform>
            <numerusform>%n tabelle</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’esportazione è stata annullata.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2. Open index.html, or compile report.tex.</source>
        <translation>Ductus ha scritto %1 in %2. Apri index.html o compila report.tex.</translation>
    </message>
    <message>
        <source>Sans</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>Serif</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grigio</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Larghezza</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Carattere</translation>
    </message>
    <message>
        <source>Repeat each caption inside its figure, as a slide needs</source>
        <translation>Ripete ogni didascalia dentro la sua figura, come serve in una diapositiva</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>F&amp;ormato</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Da %1 a %2</translation>
    </message>
    <message>
        <source>%1 is the name of a built-in recipe, whose runs this one would replace.</source>
        <translation>%1 è il nome di una ricetta integrata, le cui esecuzioni verrebbero sostituite da questa.</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>Dalle un altro nome.</translation>
    </message>
    <message>
        <source>The recipe needs a name.</source>
        <translation>La ricetta deve avere un nome.</translation>
    </message>
    <message>
        <source>The recipe needs a feature family.</source>
        <translation>La ricetta deve avere una famiglia di feature.</translation>
    </message>
    <message>
        <source>Add one.</source>
        <translation>Aggiungine una.</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Salva con nome…</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Conserva</translation>
    </message>
    <message>
        <source>Edit recipe</source>
        <translation>Modifica ricetta</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>D&amp;escription</source>
        <translation>&amp;Descrizione</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Training genres</source>
        <translation>Generi di addestramento</translation>
    </message>
    <message>
        <source>With none ticked, each task uses its own</source>
        <translation>Se non ne spunti nessuno, ogni task usa i propri</translation>
    </message>
    <message>
        <source>This corpus has no task to train on.</source>
        <translation>Questo corpus non ha task su cui addestrare.</translation>
    </message>
    <message>
        <source>Tick at least one task.</source>
        <translation>Spunta almeno un task.</translation>
    </message>
    <message>
        <source>Trains %1 on %2.</source>
        <translation>Addestra %1 su %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n task</numerusform>
            <numerusform>%n task</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Salva la ricetta</translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation>Ricette (*.toml)</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>A&amp;ggiungi</translation>
    </message>
    <message>
        <source>Feature families</source>
        <translation>Famiglie di feature</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Feature</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Transductive training</source>
        <translation>Addestramento trasduttivo</translation>
    </message>
    <message>
        <source>Looks at the test text, and marks the runs so</source>
        <translation>Guarda il testo di test, e lo segnala nelle esecuzioni</translation>
    </message>
    <message>
        <source>tagging %1 as %2</source>
        <translation>aggiunta del tag %2 a %1</translation>
    </message>
    <message>
        <source>taking %1 off %2</source>
        <translation>rimozione del tag %1 da %2</translation>
    </message>
    <message>
        <source>editing a note</source>
        <translation>modifica di una nota</translation>
    </message>
    <message>
        <source>a change to the paper</source>
        <translation>modifica dell’articolo</translation>
    </message>
    <message>
        <source>removing the filter %1</source>
        <translation>rimozione del filtro %1</translation>
    </message>
    <message>
        <source>saving the filter %1</source>
        <translation>salvataggio del filtro %1</translation>
    </message>
    <message>
        <source>changing tags</source>
        <translation>modifica dei tag</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… e %1 in più.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importa %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Testo</translation>
    </message>
    <message>
        <source>The column that holds the documents</source>
        <translation>La colonna che contiene i documenti</translation>
    </message>
    <message>
        <source>T&amp;arget</source>
        <translation>&amp;Obiettivo</translation>
    </message>
    <message>
        <source>What a model is to predict</source>
        <translation>Ciò che un modello deve predire</translation>
    </message>
    <message>
        <source>&amp;Genre</source>
        <translation>&amp;Genere</translation>
    </message>
    <message>
        <source>Gives an in- and a cross- task for each of its values</source>
        <translation>Crea un task in- e uno cross- per ciascuno dei suoi valori</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Partizione</translation>
    </message>
    <message>
        <source>Says train, dev or test; without it, tasks are cross-validated</source>
        <translation>Indica train, dev o test; se manca, i task usano la convalida incrociata</translation>
    </message>
    <message>
        <source>An ISO 639 code. With none, only features that suit any language are used.</source>
        <translation>Un codice ISO 639. Se manca, si usano solo le feature adatte a qualsiasi lingua.</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codifica</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avvisi</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Auto: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>The window changes language when Ductus next starts.</source>
        <translation>La finestra cambierà lingua al prossimo avvio di Ductus.</translation>
    </message>
    <message>
        <source>A restart opens this study again, with its runs, tags, notes and pins. The results on the Experiments page are not kept.</source>
        <translation>Il riavvio riapre questo studio, con esecuzioni, tag, note ed elementi fissati. I risultati della pagina Esperimenti non sono conservati.</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>&amp;Riavvia ora</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Più tardi</translation>
    </message>
    <message>
        <source>The Italian is model-written, and no native speaker has reviewed it</source>
        <translation>L’italiano è scritto da un modello e non è stato rivisto da un madrelingua</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Come il &amp;sistema</translation>
    </message>
    <message>
        <source>Language of e&amp;xports</source>
        <translation>Lingua di e&amp;sportazione</translation>
    </message>
    <message>
        <source>Ductus is still training or saving.</source>
        <translation>Ductus sta ancora addestrando o salvando.</translation>
    </message>
    <message>
        <source>Restart it once that is done.</source>
        <translation>Riavvialo quando avrà finito.</translation>
    </message>
    <message>
        <source>Leave out &amp;quoted and forwarded text</source>
        <translation>&amp;Escludi il testo citato e inoltrato</translation>
    </message>
    <message>
        <source>&amp;Redact names and addresses</source>
        <translation>O&amp;scura nomi e indirizzi</translation>
    </message>
    <message>
        <source>&amp;Merge into one author</source>
        <translation>&amp;Unisci in un solo autore</translation>
    </message>
    <message>
        <source>Se&amp;parate</source>
        <translation>Sepa&amp;ra</translation>
    </message>
    <message>
        <source>Find a sender</source>
        <translation>Cerca un mittente</translation>
    </message>
    <message>
        <source>Redaction is imperfect: it misses some names and addresses. Read the text before you share it.</source>
        <translation>L’oscuramento è imperfetto: alcuni nomi e indirizzi gli sfuggono. Leggi il testo prima di condividerlo.</translation>
    </message>
    <message>
        <source>Sen&amp;ders</source>
        <translation>&amp;Mittenti</translation>
    </message>
    <message>
        <source>%1 and %2 more (%3)</source>
        <translation>%1 e %2 in più (%3)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Panoramica</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Controllo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Esecuzioni</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>Diagnosi</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Esperimenti</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Scrittura</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Articolo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Apri &amp;cartella…</translation>
    </message>
    <message>
        <source>&amp;Open file or study…</source>
        <translation>&amp;Apri file o studio…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Apri &amp;recenti</translation>
    </message>
    <message>
        <source>&amp;Save study</source>
        <translation>&amp;Salva studio</translation>
    </message>
    <message>
        <source>Save study &amp;as…</source>
        <translation>Salva studio con &amp;nome…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>Undid %1.</source>
        <translation>Operazione annullata: %1.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>Redid %1.</source>
        <translation>Operazione ripetuta: %1.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;About Ductus</source>
        <translation>&amp;Informazioni su Ductus</translation>
    </message>
    <message>
        <source>Ductus %1</source>
        <translation>Ductus %1</translation>
    </message>
    <message>
        <source>A workbench for corpus inspection and error analysis. Free software under the GNU GPL, version 3.</source>
        <translation>Un ambiente di lavoro per l’ispezione dei corpora e l’analisi degli errori. Software libero con licenza GNU GPL, versione 3.</translation>
    </message>
    <message>
        <source>Ductus ended unexpectedly. Open the study that you were working on?</source>
        <translation>Ductus si è chiuso in modo imprevisto. Aprire lo studio a cui stavi lavorando?</translation>
    </message>
    <message>
        <source>It was kept as %1, and stays under File › Open recent.</source>
        <translation>È stato conservato come %1 e resta in File › Apri recenti.</translation>
    </message>
    <message>
        <source>Several files were dropped.</source>
        <translation>Hai trascinato più file.</translation>
    </message>
    <message>
        <source>Drop one file, or the folder that holds them all.</source>
        <translation>Trascina un solo file, o la cartella che li contiene tutti.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>&amp;Import predictions…</source>
        <translation>&amp;Importa predizioni…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Write predictions</source>
        <translation>Scri&amp;vi predizioni</translation>
    </message>
    <message>
        <source>As &amp;tables with scores…</source>
        <translation>Come &amp;tabelle con punteggi…</translation>
    </message>
    <message>
        <source>As &amp;GxG submissions…</source>
        <translation>Come sottomissioni &amp;GxG…</translation>
    </message>
    <message>
        <source>As &amp;PAN 2011 results…</source>
        <translation>Come risultati &amp;PAN 2011…</translation>
    </message>
    <message>
        <source>As PAN 2018/2019 &amp;answers…</source>
        <translation>Come &amp;risposte PAN 2018/2019…</translation>
    </message>
    <message>
        <source>These are predictions, and no corpus is open.</source>
        <translation>Queste sono predizioni, ma non c’è un corpus aperto.</translation>
    </message>
    <message>
        <source>Open the corpus that they are for, and drop them again.</source>
        <translation>Apri il corpus a cui si riferiscono e trascinale di nuovo.</translation>
    </message>
    <message>
        <source>Choose a folder for the predictions</source>
        <translation>Scegli una cartella per le predizioni</translation>
    </message>
    <message>
        <source>Writing predictions</source>
        <translation>Scrittura delle predizioni</translation>
    </message>
    <message>
        <source>Wrote %1 into %2.</source>
        <translation>Ductus ha scritto %1 in %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 su %3</translation>
    </message>
    <message>
        <source>Open a corpus file or a study</source>
        <translation>Apri il file di un corpus o uno studio</translation>
    </message>
    <message>
        <source>Open a corpus folder</source>
        <translation>Apri la cartella di un corpus</translation>
    </message>
    <message>
        <source>A &amp;file or archive…</source>
        <translation>Un &amp;file o un archivio…</translation>
    </message>
    <message>
        <source>Import a file or an archive</source>
        <translation>Importa un file o un archivio</translation>
    </message>
    <message>
        <source>A fol&amp;der…</source>
        <translation>Una &amp;cartella…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Importa una cartella</translation>
    </message>
    <message>
        <source>This corpus &amp;again…</source>
        <translation>Di &amp;nuovo questo corpus…</translation>
    </message>
    <message>
        <source>All work is already stored in %1.</source>
        <translation>Tutto il lavoro è già salvato in %1.</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Salva lo studio</translation>
    </message>
    <message>
        <source>Ductus studies (*.ductus)</source>
        <translation>Studi di Ductus (*.ductus)</translation>
    </message>
    <message>
        <source>Save this work as a study first?</source>
        <translation>Salvare prima questo lavoro come studio?</translation>
    </message>
    <message>
        <source>Otherwise it is lost.</source>
        <translation>Altrimenti andrà perso.</translation>
    </message>
    <message>
        <source>Choose encoding…</source>
        <translation>Scegli la codifica…</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>Opzioni di importazione…</translation>
    </message>
    <message>
        <source>The latest tags, notes and pins are not stored: save the study somewhere else.</source>
        <translation>Le ultime modifiche a tag, note ed elementi fissati non sono salvate: salva lo studio altrove.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Operazione annullata. Non è cambiato nulla.</translation>
    </message>
    <message>
        <source>This draft holds earlier work on this corpus. Open it to go on from there.</source>
        <translation>Questa bozza contiene lavoro precedente su questo corpus. Aprila per riprendere da lì.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvataggio</translation>
    </message>
    <message>
        <source>Saved %1. Further work is stored there as it is done.</source>
        <translation>Studio salvato in %1. Il lavoro successivo vi sarà salvato man mano.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importazione</translation>
    </message>
    <message>
        <source>Storing tags</source>
        <translation>Salvataggio dei tag</translation>
    </message>
    <message>
        <source>Saving a draft</source>
        <translation>Salvataggio di una bozza</translation>
    </message>
    <message>
        <source>Your work is kept in a draft, under File › Open recent. Save the study to give it a name.</source>
        <translation>Il tuo lavoro è conservato in una bozza, in File › Apri recenti. Salva lo studio per dargli un nome.</translation>
    </message>
    <message>
        <source>Pinning in every language</source>
        <translation>Preparazione in ogni lingua</translation>
    </message>
    <message>
        <source>This is already on the Paper page.</source>
        <translation>È già nella pagina Articolo.</translation>
    </message>
    <message>
        <source>Pinned to the Paper page, which now has %1.</source>
        <translation>Elemento fissato nella pagina Articolo, che ora ha %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementi</numerusform>
        </translation>
    </message>
    <message>
        <source>Quoted scores cannot be changed until the work in progress has ended.</source>
        <translation>I punteggi citati non si possono modificare finché non termina il lavoro in corso.</translation>
    </message>
    <message>
        <source>Quoting scores</source>
        <translation>Aggiornamento dei punteggi citati</translation>
    </message>
    <message>
        <source>The study has %1 of quoted scores.</source>
        <translation>Lo studio ha %1 di punteggi citati.</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Traduzione</translation>
    </message>
    <message>
        <source>Copied the table.</source>
        <translation>Tabella copiata.</translation>
    </message>
    <message>
        <source>Copied the figure.</source>
        <translation>Figura copiata.</translation>
    </message>
    <message>
        <source>Language of exports: %1.</source>
        <translation>Lingua di esportazione: %1.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Ductus ha scritto %1.</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Esporta tabella</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Valori separati da virgole (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy lines</source>
        <translation>Copia righe</translation>
    </message>
    <message>
        <source>Export lines…</source>
        <translation>Esporta righe…</translation>
    </message>
    <message>
        <source>Export concordance</source>
        <translation>Esporta concordanze</translation>
    </message>
    <message>
        <source>These are the first lines; the search goes on.</source>
        <translation>Queste sono le prime righe; la ricerca continua.</translation>
    </message>
    <message>
        <source>%1. Click a heading to sort.</source>
        <translation>%1. Fai clic su un’intestazione per ordinare.</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Ordinamento…</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Ordinamento</translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>Hai copiato %1.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>Ductus ha scritto %1 in %2.</translation>
    </message>
    <message>
        <source>Diagnose this run</source>
        <translation>Diagnosi dell’esecuzione</translation>
    </message>
    <message>
        <source>Keep beside</source>
        <translation>Affianca</translation>
    </message>
    <message>
        <source>Keep this document on screen, to compare it with the next ones</source>
        <translation>Tieni questo documento sullo schermo, per confrontarlo con i successivi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>One column (ACL)</source>
        <translation>Una colonna (ACL)</translation>
    </message>
    <message>
        <source>Text width (LNCS)</source>
        <translation>Larghezza del testo (LNCS)</translation>
    </message>
    <message>
        <source>Two columns (ACL)</source>
        <translation>Due colonne (ACL)</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Esporta figura</translation>
    </message>
    <message>
        <source>as needed</source>
        <translation>automatica</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Sfoglia…</translation>
    </message>
    <message>
        <source>Figures (*.pdf *.svg *.png)</source>
        <translation>Figure (*.pdf *.svg *.png)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Esporta</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Larghezza</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Altezza</translation>
    </message>
    <message>
        <source>%1 × %2 cm. PDF and SVG are vectors; PNG has 300 dots per inch.</source>
        <translation>%1 × %2 cm. PDF e SVG sono vettoriali; il PNG ha 300 punti per pollice.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Sostituire %1?</translation>
    </message>
    <message>
        <source>Values to filter by</source>
        <translation>Valori per cui filtrare</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fissa</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>&lt;qt&gt;Every term must hold:&lt;br&gt;&lt;tt&gt;genre:diary,twitter&lt;/tt&gt; one of these values&lt;br&gt;&lt;tt&gt;words&amp;lt;10&lt;/tt&gt; a number&lt;br&gt;&lt;tt&gt;dunque&lt;/tt&gt;, &lt;tt&gt;&quot;a phrase&quot;&lt;/tt&gt;, &lt;tt&gt;andat*&lt;/tt&gt;, &lt;tt&gt;/regex/&lt;/tt&gt; in the text&lt;br&gt;&lt;tt&gt;task:cross-* correct:no&lt;/tt&gt; a run&apos;s outcome&lt;br&gt;&lt;tt&gt;tag:irony&lt;/tt&gt;, &lt;tt&gt;audit:leak&lt;/tt&gt;, &lt;tt&gt;saved:NAME&lt;/tt&gt;&lt;br&gt;&lt;tt&gt;-set:test&lt;/tt&gt; not&lt;/qt&gt;</source>
        <translation>&lt;qt&gt;Ogni termine deve valere:&lt;br&gt;&lt;tt&gt;genre:diary,twitter&lt;/tt&gt; uno di questi valori&lt;br&gt;&lt;tt&gt;words&amp;lt;10&lt;/tt&gt; un numero&lt;br&gt;&lt;tt&gt;dunque&lt;/tt&gt;, &lt;tt&gt;&quot;una frase&quot;&lt;/tt&gt;, &lt;tt&gt;andat*&lt;/tt&gt;, &lt;tt&gt;/regex/&lt;/tt&gt; nel testo&lt;br&gt;&lt;tt&gt;task:cross-* correct:no&lt;/tt&gt; l’esito di un’esecuzione&lt;br&gt;&lt;tt&gt;tag:irony&lt;/tt&gt;, &lt;tt&gt;audit:leak&lt;/tt&gt;, &lt;tt&gt;saved:NOME&lt;/tt&gt;&lt;br&gt;&lt;tt&gt;-set:test&lt;/tt&gt; negazione&lt;/qt&gt;</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvati</translation>
    </message>
    <message>
        <source>&amp;Save this filter…</source>
        <translation>&amp;Salva questo filtro…</translation>
    </message>
    <message>
        <source>Name of the filter:</source>
        <translation>Nome del filtro:</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>&amp;Rimuovi %1</translation>
    </message>
    <message>
        <source>First selection</source>
        <translation>Prima selezione</translation>
    </message>
    <message>
        <source>Second selection</source>
        <translation>Seconda selezione</translation>
    </message>
    <message>
        <source>the rest of the corpus</source>
        <translation>il resto del corpus</translation>
    </message>
    <message>
        <source>Choose a comparison…</source>
        <translation>Scegli un confronto…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Predefiniti</translation>
    </message>
    <message>
        <source>with</source>
        <translation>con</translation>
    </message>
    <message>
        <source>a filter, such as words&lt;10</source>
        <translation>un filtro, ad esempio words&lt;10</translation>
    </message>
    <message>
        <source>Language of exports</source>
        <translation>Lingua di esportazione</translation>
    </message>
    <message>
        <source>The language of every figure and table that is exported or copied</source>
        <translation>La lingua di ogni figura e tabella esportata o copiata</translation>
    </message>
    <message>
        <source>&amp;Mask e-mail addresses and phone numbers in exports</source>
        <translation>&amp;Maschera indirizzi e-mail e numeri di telefono nelle esportazioni</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>Simili</translation>
    </message>
    <message>
        <source>List the training documents most like this one</source>
        <translation>Elenca i documenti di addestramento più simili a questo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Indizi</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Successiva</translation>
    </message>
    <message>
        <source>predicted class</source>
        <translation>classe predetta</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Parte %1 di %2</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>senza etichetta</translation>
    </message>
    <message>
        <source>Columns &amp;by</source>
        <translation>&amp;Colonne per</translation>
    </message>
    <message>
        <source>Documents in e&amp;ach</source>
        <translation>&amp;Documenti in ognuna</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Campionamento</translation>
    </message>
    <message>
        <source>Start from the open document</source>
        <translation>Parti dal documento aperto</translation>
    </message>
    <message>
        <source>Similar training documents</source>
        <translation>Documenti di addestramento simili</translation>
    </message>
    <message>
        <source>Type or paste a text to see how this model scores it.</source>
        <translation>Scrivi o incolla un testo per vedere come lo valuta questo modello.</translation>
    </message>
    <message>
        <source>The scratch pad scores up to %1 characters.</source>
        <translation>La prova libera valuta fino a %1 caratteri.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>Regex</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distingui maiuscole</translation>
    </message>
    <message>
        <source>Match accents</source>
        <translation>Distingui accenti</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Search: a word, a phrase, wild*</source>
        <translation>Cerca: una parola, una frase, prefiss*</translation>
    </message>
    <message>
        <source>Kind of pattern</source>
        <translation>Tipo di espressione</translation>
    </message>
    <message>
        <source>All of these</source>
        <translation>Tutti questi</translation>
    </message>
    <message>
        <source>&amp;Tag them…</source>
        <translation>Aggiungi un &amp;tag…</translation>
    </message>
    <message>
        <source>Take a tag &amp;off…</source>
        <translation>&amp;Rimuovi un tag…</translation>
    </message>
    <message>
        <source>Show their &amp;key words</source>
        <translation>&amp;Mostra le loro parole chiave</translation>
    </message>
    <message>
        <source>&amp;Leave them out of scoring or training…</source>
        <translation>&amp;Escludili da valutazione o addestramento…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Esporta in &amp;CSV…</translation>
    </message>
    <message>
        <source>Export as &amp;JSON Lines…</source>
        <translation>Esporta in &amp;JSON Lines…</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>The name of a new folder (*)</source>
        <translation>Il nome di una nuova cartella (*)</translation>
    </message>
    <message>
        <source>Export as a &amp;folder of text files…</source>
        <translation>Esporta come cartella di &amp;file di testo…</translation>
    </message>
    <message>
        <source>Export in &amp;GxG format…</source>
        <translation>Esporta in formato &amp;GxG…</translation>
    </message>
    <message>
        <source>Export in &amp;PAN 2011 format…</source>
        <translation>Esporta in formato &amp;PAN 2011…</translation>
    </message>
    <message>
        <source>Tag for %1:</source>
        <translation>Tag per %1:</translation>
    </message>
    <message>
        <source>Tag to take off %1:</source>
        <translation>Tag da rimuovere da %1:</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Esporta %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
    <message>
        <source>Choose its task above.</source>
        <translation>Scegli il suo task qui sopra.</translation>
    </message>
    <message>
        <source>Give it another system name above, or let it replace them.</source>
        <translation>Dagli un altro nome di sistema qui sopra, o lascia che le sostituisca.</translation>
    </message>
    <message>
        <source>Choose its encoding above.</source>
        <translation>Scegli la sua codifica qui sopra.</translation>
    </message>
    <message>
        <source>The file passes every check.</source>
        <translation>Il file supera tutti i controlli.</translation>
    </message>
    <message>
        <source>Add files of predictions, or drop them here.</source>
        <translation>Aggiungi file di predizioni o trascinali qui.</translation>
    </message>
    <message>
        <source>&amp;Replace the study&apos;s runs of the same system and task</source>
        <translation>S&amp;ostituisci le esecuzioni dello studio con lo stesso sistema e task</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importa</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>Importa predizioni</translation>
    </message>
    <message>
        <source>Add f&amp;older…</source>
        <translation>Aggiungi ca&amp;rtella…</translation>
    </message>
    <message>
        <source>Add a folder of predictions</source>
        <translation>Aggiungi una cartella di predizioni</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>Aggiungi &amp;file…</translation>
    </message>
    <message>
        <source>Files with the same system name form one system. Select several to name them at once.</source>
        <translation>I file con lo stesso nome di sistema formano un solo sistema. Selezionane diversi per dare il nome a tutti insieme.</translation>
    </message>
    <message>
        <source>&amp;Checks</source>
        <translation>Co&amp;ntrolli</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>Add files of predictions</source>
        <translation>Aggiungi file di predizioni</translation>
    </message>
    <message>
        <source>Checking predictions</source>
        <translation>Controllo delle predizioni</translation>
    </message>
    <message>
        <source>none fits</source>
        <translation>nessuno adatto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>&amp;Import %1</source>
        <translation>&amp;Importa %1</translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translation>
            <numerusform>%n esecuzione</numerusform>
            <numerusform>%n esecuzioni</numerusform>
        </translation>
    </message>
    <message>
        <source>Not imported. %1</source>
        <translation>Non importato. %1</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasti: %1</translation>
    </message>
    <message>
        <source>This document is empty.</source>
        <translation>Questo documento è vuoto.</translation>
    </message>
    <message>
        <source>%1 has no run on these tasks.</source>
        <translation>%1 non ha esecuzioni su questi task.</translation>
    </message>
    <message>
        <source>It has runs on %1.</source>
        <translation>Ha esecuzioni su %1.</translation>
    </message>
    <message>
        <source>--merge, --own-text and --redact apply only while raw mail is read.</source>
        <translation>--merge, --own-text e --redact valgono solo quando si legge posta grezza.</translation>
    </message>
    <message>
        <source>Leave them out, or give the mail itself as SOURCE.</source>
        <translation>Omettili, oppure indica la posta stessa come SOURCE.</translation>
    </message>
    <message>
        <source>These are development scores, from training and validation documents only.</source>
        <translation>Questi sono punteggi di sviluppo, ottenuti solo da documenti di addestramento e di validazione.</translation>
    </message>
    <message>
        <source>%1 is not a subcommand. %2</source>
        <translation>%1 non è un sottocomando. %2</translation>
    </message>
    <message>
        <source>%1 not shown.</source>
        <translation>%1 qui.</translation>
    </message>
    <message numerus="yes">
        <source>%n more rows are</source>
        <translation>
            <numerusform>%n ulteriore riga non compare</numerusform>
            <numerusform>%n ulteriori righe non compaiono</numerusform>
        </translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avviso: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>errore: %1</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossibile scrivere l’output.</translation>
    </message>
    <message>
        <source>%1 was imported, and has no predictions for %2.</source>
        <translation>Il sistema %1 è stato importato e non ha predizioni per %2.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Ne ha per %1.</translation>
    </message>
    <message>
        <source>A run cannot be compared with itself.</source>
        <translation>Un’esecuzione non si può confrontare con sé stessa.</translation>
    </message>
    <message>
        <source>Name another system or another task.</source>
        <translation>Indica un altro sistema o un altro task.</translation>
    </message>
    <message>
        <source>give a number of centimetres from %1 to %2, such as 7.7, with no unit</source>
        <translation>indica un numero di centimetri da %1 a %2, ad esempio 7.7, senza unità</translation>
    </message>
    <message>
        <source>Nothing could be run.</source>
        <translation>Non è stato possibile eseguire nulla.</translation>
    </message>
    <message>
        <source>Each recipe is in %1, for run --recipe.</source>
        <translation>Ogni ricetta è in %1, da usare con run --recipe.</translation>
    </message>
    <message>
        <source>Only a study can keep quoted scores, and this is a corpus.</source>
        <translation>Solo uno studio può conservare punteggi citati, e questo è un corpus.</translation>
    </message>
    <message>
        <source>Make one with run --study.</source>
        <translation>Creane uno con run --study.</translation>
    </message>
    <message>
        <source>Give a study that run --study or score --study has made.</source>
        <translation>Indica uno studio creato con run --study o score --study.</translation>
    </message>
    <message>
        <source>Wrote %1 as %2 to %3. Open index.html, or compile report.tex.</source>
        <translation>Ductus ha scritto %1 in %3 (%2). Apri index.html o compila report.tex.</translation>
    </message>
    <message>
        <source>an overview</source>
        <translation>una panoramica</translation>
    </message>
    <message numerus="yes">
        <source>%n pins</source>
        <translation>
            <numerusform>%n elemento fissato</numerusform>
            <numerusform>%n elementi fissati</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no display for the window.</source>
        <translation>Non c’è un display per la finestra.</translation>
    </message>
    <message>
        <source>Use inspect, run or report, which need none.</source>
        <translation>Usa inspect, run o report, che non lo richiedono.</translation>
    </message>
    <message>
        <source>There is no display, so here are a sample&apos;s results instead of the window.</source>
        <translation>Non c’è un display: al posto della finestra, ecco i risultati di un esempio.</translation>
    </message>
    <message>
        <source>No test document of %1 passes the filter.</source>
        <translation>Nessun documento di test di %1 supera il filtro.</translation>
    </message>
    <message>
        <source>Not scored, as no test document passes the filter: %1.</source>
        <translation>Senza punteggio, perché nessun documento di test supera il filtro: %1.</translation>
    </message>
    <message>
        <source>From here on, scores count only the documents that pass %1.</source>
        <translation>Da qui in poi i punteggi contano solo i documenti che superano il filtro %1.</translation>
    </message>
    <message>
        <source>The first %1 of %2 lines; --limit 0 prints all.</source>
        <translation>Righe mostrate: %1 su %2; --limit 0 le stampa tutte.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta on the 150 most frequent tokens</source>
        <translation>Delta di Burrows sui 150 token più frequenti</translation>
    </message>
    <message>
        <source>Cosine Delta on the 2,000 most frequent tokens</source>
        <translation>Delta del coseno sui 2.000 token più frequenti</translation>
    </message>
    <message>
        <source>N-grams and a multi-task model, whose shared weights serve the unseen genre</source>
        <translation>N-grammi e un modello multi-task, i cui pesi condivisi servono per il genere non visto</translation>
    </message>
    <message>
        <source>Linear SVM on n-grams: the known author against the background</source>
        <translation>SVM lineare su n-grammi: l’autore noto contro gli altri</translation>
    </message>
    <message>
        <source>General Impostors on character 4-grams, for verification</source>
        <translation>General Impostors su 4-grammi di caratteri, per la verifica</translation>
    </message>
    <message>
        <source>N-grams with shared and per-genre weights: our linear approximation of GxG&apos;s multi-task systems</source>
        <translation>N-grammi con pesi condivisi e per genere: la nostra approssimazione lineare dei sistemi multi-task di GxG</translation>
    </message>
    <message>
        <source>Linear SVM on n-grams and bleached text: our approximation of CapetownMilanoTirana at GxG 2018</source>
        <translation>SVM lineare su n-grammi e testo sottoposto a bleaching: la nostra approssimazione di CapetownMilanoTirana a GxG 2018</translation>
    </message>
    <message>
        <source>Linear SVM on tf-idf character 3–5-grams and word 1–2-grams</source>
        <translation>SVM lineare su tf-idf di 3–5-grammi di caratteri e 1–2-grammi di parole</translation>
    </message>
    <message>
        <source>Maximum entropy on many kinds of feature: our approximation of Tanguy and others at PAN 2011</source>
        <translation>Massima entropia su molti tipi di feature: la nostra approssimazione di Tanguy e altri a PAN 2011</translation>
    </message>
    <message>
        <source>Boosted trees on markers of style: our approximation of the shared tasks&apos; tree-based systems</source>
        <translation>Alberi con boosting su marcatori di stile: la nostra approssimazione dei sistemi ad alberi degli shared task</translation>
    </message>
    <message>
        <source>Articles, prepositions</source>
        <translation>Articoli, preposizioni</translation>
    </message>
    <message>
        <source>1st/2nd-person words</source>
        <translation>Parole di 1ª/2ª persona</translation>
    </message>
    <message>
        <source>Other function words</source>
        <translation>Altre parole funzionali</translation>
    </message>
    <message>
        <source>Check the connection and the address, and try again. DUCTUS_MIRROR can name another server.</source>
        <translation>Controlla la connessione e l’indirizzo, e riprova. DUCTUS_MIRROR può indicare un altro server.</translation>
    </message>
    <message>
        <source>The download failed: %1.</source>
        <translation>Il download non è riuscito: %1.</translation>
    </message>
    <message>
        <source>The server answered with HTTP status %1.</source>
        <translation>Il server ha risposto con lo stato HTTP %1.</translation>
    </message>
    <message>
        <source>The server sent more than the %1 bytes expected.</source>
        <translation>Il server ha inviato più dei %1 byte attesi.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>Il server non ha risposto in tempo.</translation>
    </message>
    <message>
        <source>This differs from the published file, and was left as it is.</source>
        <translation>È diverso dal file pubblicato ed è stato lasciato com’è.</translation>
    </message>
    <message>
        <source>Move it away, and try again.</source>
        <translation>Spostalo e riprova.</translation>
    </message>
    <message>
        <source>The mirror %1 is not a web address.</source>
        <translation>Il mirror %1 non è un indirizzo web.</translation>
    </message>
    <message>
        <source>Give one that begins with https:// or http://.</source>
        <translation>Indicane uno che cominci con https:// o http://.</translation>
    </message>
    <message>
        <source>GxG is the corpus of the EVALITA 2018 task by Dell’Orletta and Nissim, from github.com/malvinanissim/gxg. Cite them if you use it.</source>
        <translation>GxG è il corpus del task di EVALITA 2018 di Dell’Orletta e Nissim, da github.com/malvinanissim/gxg. Citali se lo usi.</translation>
    </message>
    <message>
        <source>PAN 2011 is Argamon and Juola’s corpus of English e-mails.</source>
        <translation>PAN 2011 è il corpus di e-mail inglesi di Argamon e Juola.</translation>
    </message>
    <message>
        <source>Downloading %1 (kB)</source>
        <translation>Download di %1 (kB)</translation>
    </message>
    <message>
        <source>What arrived is not the published file: its SHA-256 differs.</source>
        <translation>Il file ricevuto non è quello pubblicato: lo SHA-256 è diverso.</translation>
    </message>
    <message>
        <source>Nothing was written. Try again, or from another network or mirror.</source>
        <translation>Non è stato scritto nulla. Riprova, anche da un’altra rete o da un altro mirror.</translation>
    </message>
    <message>
        <source>Test documents given the class</source>
        <translation>Documenti di test assegnati alla classe</translation>
    </message>
    <message>
        <source>Occurrences before a hit</source>
        <translation>Presenze prima di un’occorrenza</translation>
    </message>
    <message>
        <source>Occurrences after a hit</source>
        <translation>Presenze dopo un’occorrenza</translation>
    </message>
    <message>
        <source>Ranked by %1. A stronger shade is a larger %2; the diagonal is correct.</source>
        <translation>In ordine di %1. Più il tono è intenso, maggiore è %2; sulla diagonale le risposte corrette.</translation>
    </message>
    <message>
        <source>How strongly the feature speaks for the class</source>
        <translation>Quanto la feature depone a favore della classe</translation>
    </message>
    <message>
        <source>Its weight when trained on the same genre</source>
        <translation>Il suo peso con addestramento sullo stesso genere</translation>
    </message>
    <message>
        <source>Its weight when trained on all other genres</source>
        <translation>Il suo peso con addestramento su tutti gli altri generi</translation>
    </message>
    <message>
        <source>The overlap of token frequencies in training and test, from 0 to 1</source>
        <translation>La sovrapposizione delle frequenze dei token tra addestramento e test, da 0 a 1</translation>
    </message>
    <message>
        <source>In %, with the change in points below; a stronger shade is a larger loss; * p &lt; .05.</source>
        <translation>In %, con sotto la variazione in punti; un tono più intenso indica una perdita maggiore; * p &lt; 0,05.</translation>
    </message>
    <message>
        <source>In %; a stronger shade is higher within each panel.</source>
        <translation>In %; in ogni riquadro, un tono più intenso indica un valore più alto.</translation>
    </message>
    <message>
        <source>The row’s measure, on this task alone</source>
        <translation>La misura della riga, solo su questo task</translation>
    </message>
    <message>
        <source>Accuracy with all documents</source>
        <translation>Accuratezza con tutti i documenti</translation>
    </message>
    <message>
        <source>Accuracy without those left out</source>
        <translation>Accuratezza senza quelli esclusi</translation>
    </message>
    <message>
        <source>After minus before</source>
        <translation>Dopo meno prima</translation>
    </message>
    <message>
        <source>Macro F1 with all documents</source>
        <translation>Macro F1 con tutti i documenti</translation>
    </message>
    <message>
        <source>Macro F1 without those left out</source>
        <translation>Macro F1 senza quelli esclusi</translation>
    </message>
    <message>
        <source>Test documents</source>
        <translation>Documenti di test</translation>
    </message>
    <message>
        <source>The count in the other selection</source>
        <translation>Il conteggio nell’altra selezione</translation>
    </message>
    <message>
        <source>The rate in the other selection</source>
        <translation>La frequenza relativa nell’altra selezione</translation>
    </message>
    <message>
        <source>Of the other classes’ documents</source>
        <translation>Dei documenti delle altre classi</translation>
    </message>
    <message>
        <source>Click any number to read the documents behind it.</source>
        <translation>Fai clic su un numero per leggere i documenti da cui deriva.</translation>
    </message>
    <message>
        <source>New here? A sample opens with a trained model and its results.</source>
        <translation>Prima volta qui? Un esempio si apre con un modello addestrato e i suoi risultati.</translation>
    </message>
    <message>
        <source>Download and open GxG (%1)</source>
        <translation>Scarica e apri GxG (%1)</translation>
    </message>
    <message>
        <source>It is downloaded once, and kept in %1.</source>
        <translation>Viene scaricato una volta sola e conservato in %1.</translation>
    </message>
    <message>
        <source>Get it from %1, then open its folder or archive.</source>
        <translation>Scaricalo da %1, poi aprine la cartella o l’archivio.</translation>
    </message>
    <message>
        <source>Get a published corpus</source>
        <translation>Scarica un corpus pubblicato</translation>
    </message>
    <message>
        <source>Italian texts in five genres, labelled by gender.</source>
        <translation>Testi italiani di cinque generi, etichettati per sesso.</translation>
    </message>
    <message>
        <source>A table needs a column of text and one of labels.</source>
        <translation>A una tabella servono una colonna di testo e una di etichette.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Scorciatoia</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Arrow keys, Enter</source>
        <translation>Frecce, Invio</translation>
    </message>
    <message>
        <source>In a figure or table, move and open the documents</source>
        <translation>In una figura o tabella, spostati e apri i documenti</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Tick a value, in the list beside the documents</source>
        <translation>Spunta un valore, nell’elenco accanto ai documenti</translation>
    </message>
    <message>
        <source>Tag the open document; write a note on it</source>
        <translation>Aggiungi un tag o una nota al documento aperto</translation>
    </message>
    <message>
        <source>Put one of the first nine tags on it, or take it off</source>
        <translation>Aggiungi o togli uno dei primi nove tag</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Scorciatoie</translation>
    </message>
    <message>
        <source>What the models cannot support: the gender labels are the corpus’s binary ones, and accuracy on them is near chance. No score, for gender or for authorship, is evidence about a person.</source>
        <translation>Ciò che i modelli non possono sostenere: le etichette di sesso sono quelle binarie del corpus, e su di esse l’accuratezza è vicina al caso. Nessun punteggio, di sesso o di attribuzione, è una prova su una persona.</translation>
    </message>
    <message>
        <source>Open with o&amp;ptions</source>
        <translation>Apri con &amp;opzioni</translation>
    </message>
    <message>
        <source>Open an in&amp;vented sample</source>
        <translation>Apri un esem&amp;pio inventato</translation>
    </message>
    <message>
        <source>Download and open &amp;GxG</source>
        <translation>Scarica e apri &amp;GxG</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleziona tutto</translation>
    </message>
    <message>
        <source>F&amp;ind</source>
        <translation>&amp;Trova</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Chiaro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Sc&amp;uro</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>Dimensione del testo: %1%</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>Testo più &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Testo più &amp;piccolo</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Testo &amp;normale</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Visuali&amp;zza</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Vai</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Scorciatoie</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Indietro</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Avanti</translation>
    </message>
    <message>
        <source>Ductus cannot download PAN 2011.</source>
        <translation>Ductus non può scaricare PAN 2011.</translation>
    </message>
    <message>
        <source>%1 is in %2. Files downloaded: %3; already there: %4. Each has the expected SHA-256.</source>
        <translation>%1 è in %2. File scaricati: %3; già presenti: %4. Tutti hanno lo SHA-256 atteso.</translation>
    </message>
    <message>
        <source>Filter: a word, &quot;a phrase&quot;, /regex/, words&lt;10, -set:test …</source>
        <translation>Filtro: una parola, &quot;una frase&quot;, /regex/, words&lt;10, -set:test …</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Filtraggio…</translation>
    </message>
    <message>
        <source>redaction left words and numbers that may name someone: %1.</source>
        <translation>l’oscuramento ha lasciato parole e numeri che potrebbero identificare qualcuno: %1.</translation>
    </message>
    <message>
        <source>Word or number</source>
        <translation>Parola o numero</translation>
    </message>
    <message>
        <source>An author with documents in a test set and in its training set, so that a model can know the person and not the class. Where the author is the class: an author in more than one training set. Any attribute that groups the documents stands for the author.</source>
        <translation>Un autore con documenti in un insieme di test e nel relativo insieme di addestramento, per cui un modello può riconoscere la persona e non la classe. Se l’autore è la classe: un autore in più insiemi di addestramento. Qualsiasi attributo che raggruppa i documenti vale come autore.</translation>
    </message>
    <message>
        <source>%1; the accuracy on the others is %2</source>
        <translation>%1; l’accuratezza sugli altri è %2</translation>
    </message>
    <message>
        <source>Some test documents have a copy, or others of their group, in training, so a model can answer them from memory: %1.</source>
        <translation>Alcuni documenti di test hanno una copia, o altri del loro gruppo, nell’addestramento, quindi un modello può rispondere a memoria: %1.</translation>
    </message>
    <message>
        <source>Some test documents are of a class that has nothing left to train on. They lower the score, but are not the model&apos;s errors: %1.</source>
        <translation>Alcuni documenti di test sono di una classe per cui non resta nulla su cui addestrare. Abbassano il punteggio, ma non sono errori del modello: %1.</translation>
    </message>
    <message>
        <source>The accuracy is not reliably better than always answering the commonest class: %1.</source>
        <translation>L’accuratezza non è superiore in modo affidabile a quella di chi risponde sempre con la classe più comune: %1.</translation>
    </message>
    <message>
        <source>The answer is never “someone else”, so every outsider is given to a candidate: %1.</source>
        <translation>La risposta non è mai «qualcun altro», quindi ogni estraneo è attribuito a un candidato: %1.</translation>
    </message>
    <message>
        <source>The answer is always “someone else”: %1.</source>
        <translation>La risposta è sempre «qualcun altro»: %1.</translation>
    </message>
    <message>
        <source>Most right answers end in a signature known from training, so the score says little about style: %1.</source>
        <translation>La maggior parte delle risposte giuste termina con una firma nota dall’addestramento, quindi il punteggio dice poco sullo stile: %1.</translation>
    </message>
    <message>
        <source>This adds up to %1, but the run stored %2: the model was trained with another version of ICU, a word list, a dictionary or a tagger. Train it again for evidence that fits its predictions.</source>
        <translation>La somma è %1, ma l’esecuzione ha memorizzato %2: il modello è stato addestrato con un’altra versione di ICU, di una lista di parole, di un dizionario o di un tagger. Addestralo di nuovo per avere indizi coerenti con le sue predizioni.</translation>
    </message>
    <message>
        <source>This file holds the corpus or a study, and would be replaced.</source>
        <translation>Questo file contiene il corpus o uno studio, e verrebbe sostituito.</translation>
    </message>
    <message>
        <source>Choose another name or folder. Nothing was written.</source>
        <translation>Scegli un altro nome o un’altra cartella. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>Ductus did not write this file, and would replace it.</source>
        <translation>Ductus non ha scritto questo file, e lo sostituirebbe.</translation>
    </message>
    <message>
        <source>This file has changed since Ductus wrote it, and would be replaced.</source>
        <translation>Questo file è cambiato da quando Ductus lo ha scritto, e verrebbe sostituito.</translation>
    </message>
    <message>
        <source>Ductus wrote this file for another purpose, and would replace it.</source>
        <translation>Ductus ha scritto questo file per un altro scopo, e lo sostituirebbe.</translation>
    </message>
    <message>
        <source>Move or delete it, or choose another name or folder. Nothing was written.</source>
        <translation>Spostalo o eliminalo, oppure scegli un altro nome o un’altra cartella. Non è stato scritto nulla.</translation>
    </message>
    <message>
        <source>Finding groups</source>
        <translation>Ricerca dei gruppi</translation>
    </message>
    <message>
        <source>files whose names differ only in a number</source>
        <translation>i file i cui nomi differiscono solo per un numero</translation>
    </message>
    <message>
        <source>documents with the same %1</source>
        <translation>i documenti con lo stesso valore di %1</translation>
    </message>
    <message>
        <source>the messages of a thread</source>
        <translation>i messaggi di una conversazione</translation>
    </message>
    <message>
        <source>copies and near duplicates</source>
        <translation>le copie e i quasi duplicati</translation>
    </message>
    <message>
        <source>Grouped: %1. That makes %2 of %3. A group stays on one side of every split that Ductus makes, and counts as one in intervals and tests.</source>
        <translation>Raggruppati: %1. Ne risultano %2 per %3. Un gruppo resta da una sola parte di ogni suddivisione fatta da Ductus, e conta come uno negli intervalli e nei test.</translation>
    </message>
    <message numerus="yes">
        <source>%n groups</source>
        <translation>
            <numerusform>%n gruppo</numerusform>
            <numerusform>%n gruppi</numerusform>
        </translation>
    </message>
    <message>
        <source>What a model sees of a message: own leaves out what it quotes, and auto does so in raw mail</source>
        <translation>Ciò che un modello vede di un messaggio: own esclude le citazioni, e auto lo fa nella posta grezza</translation>
    </message>
    <message>
        <source>%1 was imported, so it has no recipe to train.</source>
        <translation>%1 è stato importato, quindi non ha una ricetta da addestrare.</translation>
    </message>
    <message>
        <source>Recipes extend each other in a circle, or more than %1 deep.</source>
        <translation>Le ricette si estendono a vicenda in cerchio, o per più di %1 livelli.</translation>
    </message>
    <message>
        <source>The extended recipe has no family %1.</source>
        <translation>La ricetta estesa non ha la famiglia %1.</translation>
    </message>
    <message>
        <source>%1 must be a section, headed [%1].</source>
        <translation>%1 deve essere una sezione, intestata [%1].</translation>
    </message>
    <message>
        <source>its documents are all one group, such as one author&apos;s or copies of one text, so any split would test on what was trained on. To split them all the same, read the corpus with the group “none”</source>
        <translation>i suoi documenti sono un solo gruppo, come quelli di un autore o le copie di un testo, quindi ogni suddivisione verificherebbe ciò su cui si è addestrato. Per suddividerli comunque, leggi il corpus con il gruppo «none»</translation>
    </message>
    <message>
        <source>once a group is held out, fewer than two classes are left to train on; each class needs documents of several groups</source>
        <translation>tolto un gruppo, restano meno di due classi su cui addestrare; ogni classe richiede documenti di più gruppi</translation>
    </message>
    <message>
        <source>The file replaces the study&apos;s %1, which stay as an earlier version.</source>
        <translation>Il file sostituisce nello studio %1, che restano come versione precedente.</translation>
    </message>
    <message>
        <source>The task cv leaves out %1 with only quoted or forwarded text, as a model learns from the sender&apos;s own.</source>
        <translation>Il task cv esclude %1 con solo testo citato o inoltrato, perché un modello impara dal testo del mittente.</translation>
    </message>
    <message>
        <source>There is no column or attribute %1 to group by.</source>
        <translation>Non c’è una colonna o un attributo %1 per cui raggruppare.</translation>
    </message>
    <message>
        <source>%1 is the target. Were it the group too, no tested class would be trained on.</source>
        <translation>%1 è l’obiettivo. Se fosse anche il gruppo, nessuna classe di test sarebbe nell’addestramento.</translation>
    </message>
    <message>
        <source>Group by another attribute, or by none.</source>
        <translation>Raggruppa per un altro attributo, o per nessuno.</translation>
    </message>
    <message>
        <source>Caution: %1</source>
        <translation>Attenzione: %1</translation>
    </message>
    <message>
        <source>By occlusion: each word shows what the score of %1 for %2 loses without it.</source>
        <translation>Per occlusione: ogni parola mostra quanto perde senza di essa il punteggio di %1 per %2.</translation>
    </message>
    <message>
        <source>Over all problems</source>
        <translation>Su tutti i problemi</translation>
    </message>
    <message>
        <source>a macro F1 of %1</source>
        <translation>una macro F1 di %1</translation>
    </message>
    <message>
        <source>a micro F1 of %1</source>
        <translation>una micro F1 di %1</translation>
    </message>
    <message>
        <source>a mean macro F1 of %1</source>
        <translation>una macro F1 media di %1</translation>
    </message>
    <message>
        <source>Mean precision over the authors in the gold</source>
        <translation>Precisione media sugli autori presenti nel gold</translation>
    </message>
    <message>
        <source>%1, ranked by macro F1.</source>
        <translation>%1, in ordine di macro F1.</translation>
    </message>
    <message>
        <source>%1, ranked by micro F1.</source>
        <translation>%1, in ordine di micro F1.</translation>
    </message>
    <message>
        <source>All problems</source>
        <translation>Tutti i problemi</translation>
    </message>
    <message>
        <source>The mean accuracy over the problems</source>
        <translation>L’accuratezza media sui problemi</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Tutte le esecuzioni</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>Names the run on the command line</source>
        <translation>Identifica l’esecuzione nella riga di comando</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>current</source>
        <translation>corrente</translation>
    </message>
    <message>
        <source>another seed</source>
        <translation>altro seme</translation>
    </message>
    <message>
        <source>earlier version</source>
        <translation>versione precedente</translation>
    </message>
    <message>
        <source>Seeds side by side</source>
        <translation>Semi a confronto</translation>
    </message>
    <message>
        <source>Rightly rejected</source>
        <translation>Giustamente rifiutati</translation>
    </message>
    <message>
        <source>Outsiders’ documents given to Someone else</source>
        <translation>Documenti di estranei attribuiti a Qualcun altro</translation>
    </message>
    <message>
        <source>Each document is given to its author, which alone counts towards accuracy, or is an error, or is rightly rejected.</source>
        <translation>Ogni documento è attribuito al suo autore, il solo caso che conta per l’accuratezza, oppure è un errore, oppure è giustamente rifiutato.</translation>
    </message>
    <message>
        <source>Intervals count the documents of a group as one unit.</source>
        <translation>Gli intervalli contano i documenti di un gruppo come una sola unità.</translation>
    </message>
    <message>
        <source>Macro and weighted means cover the classes in the gold; a class that was never predicted has precision 0 in them.</source>
        <translation>Le medie macro e pesate coprono le classi del gold; una classe mai predetta vi entra con precisione 0.</translation>
    </message>
    <message>
        <source>Classes that precision covers</source>
        <translation>Classi coperte dalla precisione</translation>
    </message>
    <message>
        <source>The study is damaged: what was read differs from what was stored.</source>
        <translation>Lo studio è danneggiato: ciò che è stato letto differisce da ciò che era stato memorizzato.</translation>
    </message>
    <message>
        <source>Adding checksums</source>
        <translation>Aggiunta delle somme di controllo</translation>
    </message>
    <message>
        <source>A study keeps the text, target, genre, split and groups that it was made with.</source>
        <translation>Uno studio conserva il testo, l’obiettivo, il genere, la suddivisione e i gruppi con cui è stato creato.</translation>
    </message>
    <message>
        <source>The runs that %1 had on %2 were made differently, and stay in the study as earlier versions.</source>
        <translation>Le esecuzioni che %1 aveva su %2 erano state fatte diversamente, e restano nello studio come versioni precedenti.</translation>
    </message>
    <message>
        <source>No run has the key %1.</source>
        <translation>Nessuna esecuzione ha la chiave %1.</translation>
    </message>
    <message>
        <source>Several runs have keys that begin with %1.</source>
        <translation>Più esecuzioni hanno chiavi che iniziano con %1.</translation>
    </message>
    <message>
        <source>Another program has replaced or removed the study since it was opened.</source>
        <translation>Un altro programma ha sostituito o rimosso lo studio dopo la sua apertura.</translation>
    </message>
    <message>
        <source>%1 has a recipe for each kind of task, and this is the one for %2. What you change here changes in each of them, and nothing else does.</source>
        <translation>%1 ha una ricetta per ogni tipo di task, e questa è quella per %2. Ciò che cambi qui cambia in ognuna, e nient’altro cambia.</translation>
    </message>
    <message>
        <source>Earlier runs of that name stay in the history.</source>
        <translation>Le esecuzioni precedenti con quel nome restano nella cronologia.</translation>
    </message>
    <message>
        <source>Make &amp;current</source>
        <translation>Rendi &amp;corrente</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Elimina…</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Eliminare %1?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>L’operazione non si può annullare.</translation>
    </message>
    <message>
        <source>Deleting runs</source>
        <translation>Eliminazione delle esecuzioni</translation>
    </message>
    <message>
        <source>The change is not stored yet: save the study somewhere else.</source>
        <translation>La modifica non è ancora memorizzata: salva lo studio altrove.</translation>
    </message>
    <message>
        <source>Checking the study</source>
        <translation>Verifica dello studio</translation>
    </message>
    <message>
        <source>under caution</source>
        <translation>con avvertenza</translation>
    </message>
    <message>
        <source>Another program has replaced or removed %1, so your work is no longer stored there.</source>
        <translation>Un altro programma ha sostituito o rimosso %1, quindi il tuo lavoro non è più memorizzato lì.</translation>
    </message>
    <message>
        <source>All of it is still in this window. Save it now, under a new name to keep both.</source>
        <translation>È ancora tutto in questa finestra. Salvalo ora, con un nuovo nome per conservare entrambi.</translation>
    </message>
    <message>
        <source>Work is still in progress: %1. Stop it?</source>
        <translation>C’è ancora un lavoro in corso: %1. Interromperlo?</translation>
    </message>
    <message>
        <source>What it has done so far is lost.</source>
        <translation>Ciò che ha fatto finora andrà perso.</translation>
    </message>
    <message>
        <source>Only a study keeps runs, and this is a corpus.</source>
        <translation>Solo uno studio conserva le esecuzioni, e questo è un corpus.</translation>
    </message>
    <message>
        <source>Choose another target.</source>
        <translation>Scegli un altro obiettivo.</translation>
    </message>
    <message>
        <source>Save it again from its program, as CSV or plain text.</source>
        <translation>Salvalo di nuovo dal suo programma, come CSV o testo semplice.</translation>
    </message>
    <message>
        <source>The file is damaged: it lacks its part %1.</source>
        <translation>Il file è danneggiato: gli manca la parte %1.</translation>
    </message>
    <message>
        <source>The PDF is protected by a password.</source>
        <translation>Il PDF è protetto da una password.</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Salvane una copia senza password.</translation>
    </message>
    <message>
        <source>The PDF is damaged.</source>
        <translation>Il PDF è danneggiato.</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of %1 pages.</source>
        <translation>Il PDF supera il limite di %1 pagine.</translation>
    </message>
    <message>
        <source>Have its text recognised first, for example with OCRmyPDF.</source>
        <translation>Fanne prima riconoscere il testo, per esempio con OCRmyPDF.</translation>
    </message>
    <message>
        <source>The PDF holds no text: it is probably scanned.</source>
        <translation>Il PDF non contiene testo: probabilmente è una scansione.</translation>
    </message>
    <message>
        <source>Most pages of the PDF hold no text: they may be scanned.</source>
        <translation>La maggior parte delle pagine del PDF non contiene testo: potrebbero essere scansioni.</translation>
    </message>
    <message>
        <source>This TEI file holds a whole corpus.</source>
        <translation>Questo file TEI contiene un intero corpus.</translation>
    </message>
    <message>
        <source>Save each of its TEI elements as a file.</source>
        <translation>Salva ciascuno dei suoi elementi TEI in un file.</translation>
    </message>
    <message>
        <source>The TEI file has no body, so its document is empty.</source>
        <translation>Il file TEI non ha un elemento body, quindi il suo documento è vuoto.</translation>
    </message>
    <message>
        <source>Ductus does not read Parquet.</source>
        <translation>Ductus non legge il formato Parquet.</translation>
    </message>
    <message>
        <source>Convert it to CSV, for example with pandas: %1</source>
        <translation>Convertilo in CSV, per esempio con pandas: %1</translation>
    </message>
    <message>
        <source>The file is protected by a password, or is in an older format than its name says.</source>
        <translation>Il file è protetto da una password, oppure è in un formato più vecchio di quanto dica il nome.</translation>
    </message>
    <message>
        <source>Save it again as .%1, without a password.</source>
        <translation>Salvalo di nuovo come .%1, senza password.</translation>
    </message>
    <message>
        <source>Ductus does not read .%1 files.</source>
        <translation>Ductus non legge i file .%1.</translation>
    </message>
    <message>
        <source>Save it as .%1, or convert many at once with LibreOffice: %2</source>
        <translation>Salvalo come .%1, o convertine molti insieme con LibreOffice: %2</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 cells.</source>
        <translation>La cartella di lavoro supera il limite di %1 celle.</translation>
    </message>
    <message>
        <source>Save its sheet as CSV.</source>
        <translation>Salvane il foglio come CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged: a cell lies outside its sheet.</source>
        <translation>La cartella di lavoro è danneggiata: una cella è fuori dal suo foglio.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 characters.</source>
        <translation>La cartella di lavoro supera il limite di %1 caratteri.</translation>
    </message>
    <message>
        <source>The workbook has several sheets: %1.</source>
        <translation>La cartella di lavoro ha più fogli: %1.</translation>
    </message>
    <message>
        <source>Save the one to be read as a file of its own.</source>
        <translation>Salva quello da leggere in un file a parte.</translation>
    </message>
    <message>
        <source>Of the sheets %1, only %2 was read.</source>
        <translation>Dei fogli %1 è stato letto solo %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet %1.</source>
        <translation>La cartella di lavoro non ha un foglio %1.</translation>
    </message>
    <message>
        <source>Its parts are nested deeper than the limit of %1.</source>
        <translation>Le sue parti sono annidate oltre il limite di %1 livelli.</translation>
    </message>
    <message>
        <source>The entity %1 stands for another file or for more markup, which is never loaded.</source>
        <translation>L’entità %1 sta per un altro file o per altra marcatura, che non vengono mai caricati.</translation>
    </message>
    <message>
        <source>Put its text in its place.</source>
        <translation>Sostituiscila con il suo testo.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers</source>
        <translation>
            <numerusform>%n risposta</numerusform>
            <numerusform>%n risposte</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one answer for each test document, or put its id before each.</source>
        <translation>Dai una risposta per ogni documento di test, o fai precedere ciascuna dal suo id.</translation>
    </message>
    <message>
        <source>The pattern %1 names no field.</source>
        <translation>Lo schema %1 non nomina alcun campo.</translation>
    </message>
    <message>
        <source>Write each field&apos;s name in braces.</source>
        <translation>Scrivi il nome di ogni campo tra parentesi graffe.</translation>
    </message>
    <message>
        <source>The pattern %1 fits no file&apos;s name.</source>
        <translation>Lo schema %1 non corrisponde al nome di alcun file.</translation>
    </message>
    <message>
        <source>Write * for whatever is to be skipped.</source>
        <translation>Scrivi * per ciò che va saltato.</translation>
    </message>
    <message>
        <source>The pattern does not fit %1, of which this is the first.</source>
        <translation>Lo schema non corrisponde a %1, di cui questo è il primo.</translation>
    </message>
    <message>
        <source>The true author %1 is no candidate, and so counts as an outsider.</source>
        <translation>Il vero autore %1 non è tra i candidati, quindi conta come estraneo.</translation>
    </message>
    <message>
        <source>The label %1 has no name in this list of classes.</source>
        <translation>L’etichetta %1 non ha un nome in questo elenco di classi.</translation>
    </message>
    <message>
        <source>Add it, or move the list away.</source>
        <translation>Aggiungilo, o sposta altrove l’elenco.</translation>
    </message>
    <message>
        <source>The labels have %1, but %2 has %3.</source>
        <translation>Le etichette hanno %1, ma %2 ha %3.</translation>
    </message>
    <message>
        <source>Each text must be on one line, and its label on the same line.</source>
        <translation>Ogni testo deve stare su una riga, e la sua etichetta sulla riga corrispondente.</translation>
    </message>
    <message>
        <source>These labels could be those of several files, such as %1.</source>
        <translation>Queste etichette potrebbero essere di più file, per esempio di %1.</translation>
    </message>
    <message>
        <source>Keep one file of texts for them.</source>
        <translation>Tieni un solo file di testi per queste etichette.</translation>
    </message>
    <message>
        <source>This is a second list of classes, beside %1.</source>
        <translation>Questo è un secondo elenco di classi, oltre a %1.</translation>
    </message>
    <message>
        <source>one text a line</source>
        <translation>un testo per riga</translation>
    </message>
    <message>
        <source>A pattern for names and samples apply only to a folder with a document in each file.</source>
        <translation>Lo schema dei nomi e i campioni valgono solo per una cartella con un documento in ogni file.</translation>
    </message>
    <message>
        <source>This corpus is not a table, so it has no header.</source>
        <translation>Questo corpus non è una tabella, quindi non ha intestazione.</translation>
    </message>
    <message>
        <source>Not read. %1</source>
        <translation>Non letto. %1</translation>
    </message>
    <message>
        <source>The files that fail are %1.</source>
        <translation>I file illeggibili sono %1.</translation>
    </message>
    <message>
        <source>Save them as UTF-8, or name their encoding; files in UTF-8 will still be read as such.</source>
        <translation>Salvali in UTF-8, o indicane la codifica; i file in UTF-8 saranno comunque letti come tali.</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>separato da virgole</translation>
    </message>
    <message>
        <source>separated by semicolons</source>
        <translation>separato da punti e virgola</translation>
    </message>
    <message>
        <source>separated by tabs</source>
        <translation>separato da tabulazioni</translation>
    </message>
    <message>
        <source>separated by bars</source>
        <translation>separato da barre verticali</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>foglio %1</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>intestazione alla riga %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>senza intestazione</translation>
    </message>
    <message>
        <source>text from %1</source>
        <translation>testo da %1</translation>
    </message>
    <message>
        <source>rows numbered from 1</source>
        <translation>righe numerate da 1</translation>
    </message>
    <message>
        <source>ids from %1</source>
        <translation>id da %1</translation>
    </message>
    <message>
        <source>The target is %1, from the names of the folders.</source>
        <translation>L’obiettivo è %1, dai nomi delle cartelle.</translation>
    </message>
    <message>
        <source>The target is %1, from the names of the files.</source>
        <translation>L’obiettivo è %1, dai nomi dei file.</translation>
    </message>
    <message>
        <source>The target is %1, from the headers of the files.</source>
        <translation>L’obiettivo è %1, dalle intestazioni dei file.</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>L’obiettivo è %1.</translation>
    </message>
    <message>
        <source>Read in the format “%1”.</source>
        <translation>Letto nel formato “%1”.</translation>
    </message>
    <message>
        <source>Labels were joined from %1.</source>
        <translation>Le etichette provengono da %1.</translation>
    </message>
    <message>
        <source>The genre is %1.</source>
        <translation>Il genere è %1.</translation>
    </message>
    <message>
        <source>The split is %1.</source>
        <translation>La partizione è %1.</translation>
    </message>
    <message>
        <source>Files that are not UTF-8 were read as %1.</source>
        <translation>I file che non sono in UTF-8 sono stati letti come %1.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Non letti: %1.</translation>
    </message>
    <message>
        <source>The JSON has an object for each column, not for each document.</source>
        <translation>Il JSON ha un oggetto per ogni colonna, non per ogni documento.</translation>
    </message>
    <message>
        <source>In pandas, save it with %1.</source>
        <translation>In pandas, salvalo con %1.</translation>
    </message>
    <message>
        <source>It has no header, so its columns go by number, from 1 to %1.</source>
        <translation>Non ha intestazione, quindi le colonne si indicano con un numero, da 1 a %1.</translation>
    </message>
    <message>
        <source>The format %1 is unknown.</source>
        <translation>Il formato %1 è sconosciuto.</translation>
    </message>
    <message>
        <source>There are no documents here in the format “%1”.</source>
        <translation>Qui non ci sono documenti nel formato “%1”.</translation>
    </message>
    <message>
        <source>This is a list of text files, which are not among what was opened.</source>
        <translation>Questo è un elenco di file di testo che non sono tra quelli aperti.</translation>
    </message>
    <message>
        <source>Open a folder that holds both the list and the files.</source>
        <translation>Apri una cartella che contenga sia l’elenco sia i file.</translation>
    </message>
    <message>
        <source>The file does not begin with a JSON object.</source>
        <translation>Il file non comincia con un oggetto JSON.</translation>
    </message>
    <message>
        <source>This file is one document.</source>
        <translation>Questo file è un solo documento.</translation>
    </message>
    <message>
        <source>Open the folder that holds the corpus.</source>
        <translation>Apri la cartella che contiene il corpus.</translation>
    </message>
    <message>
        <source>Ductus reads CSV, TSV, JSON Lines, xlsx, folders of documents, a text on each line, %1.</source>
        <translation>Ductus legge CSV, TSV, JSON Lines, xlsx, cartelle di documenti, un testo per riga, %1.</translation>
    </message>
    <message>
        <source>Its columns cannot be matched with those of %1.</source>
        <translation>Le sue colonne non si possono abbinare a quelle di %1.</translation>
    </message>
    <message>
        <source>Give both tables a header.</source>
        <translation>Dai un’intestazione a entrambe le tabelle.</translation>
    </message>
    <message>
        <source>The file has the same texts as %1, with other values.</source>
        <translation>Il file ha gli stessi testi di %1, con altri valori.</translation>
    </message>
    <message>
        <source>If it holds the true labels, put “gold” in its name. Otherwise move it away, or open one file.</source>
        <translation>Se contiene le etichette vere, metti “gold” nel suo nome. Altrimenti spostalo altrove, o apri un solo file.</translation>
    </message>
    <message>
        <source>Not read: it repeats %1.</source>
        <translation>Non letto: ripete %1.</translation>
    </message>
    <message>
        <source>Not used: its rows are not those of the documents.</source>
        <translation>Non usato: le sue righe non sono quelle dei documenti.</translation>
    </message>
    <message>
        <source>This row repeats the header and was skipped.</source>
        <translation>Questa riga ripete l’intestazione ed è stata saltata.</translation>
    </message>
    <message>
        <source>The table has no header, and the columns %1 could each hold the labels.</source>
        <translation>La tabella non ha intestazione, e le colonne %1 potrebbero tutte contenere le etichette.</translation>
    </message>
    <message>
        <source>The columns %1 could each hold the labels.</source>
        <translation>Le colonne %1 potrebbero tutte contenere le etichette.</translation>
    </message>
    <message>
        <source>If each file is one document, choose the format “texts”.</source>
        <translation>Se ogni file è un documento, scegli il formato “texts”.</translation>
    </message>
    <message>
        <source>This file may hold a document on each line, rather than be one.</source>
        <translation>Questo file potrebbe contenere un documento per riga, anziché essere un solo documento.</translation>
    </message>
    <message>
        <source>If so, choose the format “table” or “lines”.</source>
        <translation>In tal caso, scegli il formato “table” o “lines”.</translation>
    </message>
    <message>
        <source>The text files have no labels, and this file, which may hold them, names none of the files.</source>
        <translation>I file di testo non hanno etichette, e questo file, che potrebbe contenerle, non ne nomina nessuno.</translation>
    </message>
    <message>
        <source>Give it a column of file names, or open it alone if it is the corpus.</source>
        <translation>Aggiungigli una colonna con i nomi dei file, o aprilo da solo se è il corpus.</translation>
    </message>
    <message>
        <source>The folders give only one class, %1.</source>
        <translation>Le cartelle danno una sola classe, %1.</translation>
    </message>
    <message>
        <source>If the corpus is that folder, open it.</source>
        <translation>Se il corpus è quella cartella, aprila.</translation>
    </message>
    <message>
        <source>If a part of each file&apos;s name is its label, give a pattern for the names.</source>
        <translation>Se una parte del nome di ogni file è la sua etichetta, indica uno schema per i nomi.</translation>
    </message>
    <message>
        <source>Not read: the table has no header, and the files have labels already.</source>
        <translation>Non letto: la tabella non ha intestazione, e i file hanno già le etichette.</translation>
    </message>
    <message>
        <source>The target %1 has as many classes as there are documents (%2), as an id has, so there is no task.</source>
        <translation>L’obiettivo %1 ha tante classi quanti sono i documenti (%2), come un id, quindi non c’è alcun task.</translation>
    </message>
    <message>
        <source>Each class has one document, which cannot be both learned and tested. Cut the documents into samples, or add more.</source>
        <translation>Ogni classe ha un solo documento, che non può servire sia all’addestramento sia al test. Dividi i documenti in campioni, o aggiungine altri.</translation>
    </message>
    <message>
        <source>The split %1 is not known as a training, validation or test set.</source>
        <translation>La partizione %1 non è riconosciuta come insieme di addestramento, di validazione o di test.</translation>
    </message>
    <message>
        <source>Write train, dev or test in its place, or do without a split.</source>
        <translation>Scrivi train, dev o test al suo posto, o fai a meno della partizione.</translation>
    </message>
    <message>
        <source>Write train, dev or test in the column of the split.</source>
        <translation>Scrivi train, dev o test nella colonna della partizione.</translation>
    </message>
    <message>
        <source>Choose an attribute with fewer values.</source>
        <translation>Scegli un attributo con meno valori.</translation>
    </message>
    <message>
        <source>No labels were recognised, so there is no task. If an attribute holds them, make it the target.</source>
        <translation>Non è stata riconosciuta alcuna etichetta, quindi non c’è alcun task. Se un attributo le contiene, sceglilo come obiettivo.</translation>
    </message>
    <message>
        <source>Choose no column for its text or its ids.</source>
        <translation>Non scegliere colonne per il testo o per gli id.</translation>
    </message>
    <message>
        <source>A quoted cell here runs over lines that look like rows. If its quotation marks are stray, those rows were lost: remove the marks.</source>
        <translation>Qui una cella tra virgolette si estende su linee che sembrano righe della tabella. Se le virgolette sono fuori posto, quelle righe sono andate perse: togli le virgolette.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the id in %1, as in %2. Files that have the full ids will not match them.</source>
        <translation>Un foglio di calcolo ha arrotondato l’id in %1, come in %2. I file che hanno gli id completi non vi corrisponderanno.</translation>
    </message>
    <message>
        <source>The id is blank or repeated in %1, of which this is the first. They got ids such as %2, and the attribute doc_id keeps those of the file.</source>
        <translation>L’id è vuoto o ripetuto in %1, di cui questa è la prima. Hanno ricevuto id come %2, e l’attributo doc_id conserva quelli del file.</translation>
    </message>
    <message>
        <source>it has no ids</source>
        <translation>non ha id</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Questo non è JSON valido: %1</translation>
    </message>
    <message>
        <source>Half of a character, as a cut emoji leaves, was read as U+FFFD here and wherever else it occurs.</source>
        <translation>Mezzo carattere, come ne lascia un’emoji troncata, è stato letto come U+FFFD qui e ovunque ricorra.</translation>
    </message>
    <message>
        <source>No document has the label %1.</source>
        <translation>Nessun documento ha l’etichetta %1.</translation>
    </message>
    <message>
        <source>Some rows hold several labels, such as %1, but a document can have only one class.</source>
        <translation>Alcune righe contengono più etichette, come %1, ma un documento può avere una sola classe.</translation>
    </message>
    <message>
        <source>Take one label against the rest, or keep this one as a class to make a class of every combination.</source>
        <translation>Prendi un’etichetta contro tutte le altre, o tieni questa come classe per fare una classe di ogni combinazione.</translation>
    </message>
    <message>
        <source>Separate the columns by tabs, commas or semicolons.</source>
        <translation>Separa le colonne con tabulazioni, virgole o punti e virgola.</translation>
    </message>
    <message>
        <source>target</source>
        <comment>part of a column</comment>
        <translation>obiettivo</translation>
    </message>
    <message>
        <source>genre</source>
        <comment>part of a column</comment>
        <translation>genere</translation>
    </message>
    <message>
        <source>split</source>
        <comment>part of a column</comment>
        <translation>partizione</translation>
    </message>
    <message>
        <source>The columns %1 could each be the %2, and %3 was chosen.</source>
        <translation>Le colonne %1 potrebbero tutte fare da %2; è stata scelta %3.</translation>
    </message>
    <message>
        <source>There is no column or attribute %1 to be the %2.</source>
        <translation>Non c’è una colonna o un attributo %1 che faccia da %2.</translation>
    </message>
    <message>
        <source>Give the target, the genre and the split a column each.</source>
        <translation>Assegna una colonna diversa a obiettivo, genere e partizione.</translation>
    </message>
    <message>
        <source>With so few documents, this holds for these texts only, not for others of their kind.</source>
        <translation>Con così pochi documenti, ciò vale solo per questi testi, non per altri del loro tipo.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, or name its encoding.</source>
        <translation>Salva il file in UTF-8, o indicane la codifica.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partizione</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Click a column to say which part it plays.</source>
        <translation>Fai clic su una colonna per indicarne il ruolo.</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Overrules the format that was recognised</source>
        <translation>Prevale sul formato riconosciuto</translation>
    </message>
    <message>
        <source>Workboo&amp;k sheet</source>
        <translation>Foglio &amp;di lavoro</translation>
    </message>
    <message>
        <source>By name or number, where a workbook has several</source>
        <translation>Per nome o per numero, se la cartella di lavoro ne ha più d’uno</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>Intesta&amp;zione</translation>
    </message>
    <message>
        <source>Whether the first row holds headings</source>
        <translation>Se la prima riga contiene le intestazioni</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>&amp;Id</translation>
    </message>
    <message>
        <source>What gold and predictions call a document; without it, rows are numbered</source>
        <translation>Come il gold e le predizioni chiamano un documento; in sua assenza le righe sono numerate</translation>
    </message>
    <message>
        <source>Gr&amp;oup</source>
        <translation>Raggrupp&amp;amento</translation>
    </message>
    <message>
        <source>Documents with the same value stay on one side of every split</source>
        <translation>I documenti con lo stesso valore restano dalla stessa parte di ogni partizione</translation>
    </message>
    <message>
        <source>File &amp;names</source>
        <translation>&amp;Nomi dei file</translation>
    </message>
    <message>
        <source>Each field in braces becomes an attribute, and * is skipped</source>
        <translation>Ogni campo tra graffe diventa un attributo, e * viene saltato</translation>
    </message>
    <message>
        <source>Whole files</source>
        <translation>File interi</translation>
    </message>
    <message>
        <source>Sample &amp;words</source>
        <translation>Pa&amp;role per campione</translation>
    </message>
    <message>
        <source>Cuts each file into samples of so many words</source>
        <translation>Divide ogni file in campioni di questo numero di parole</translation>
    </message>
    <message>
        <source>Keep as &amp;class</source>
        <translation>Ti&amp;eni come classe</translation>
    </message>
    <message>
        <source>Labels such as NA or unknown, separated by a semicolon and a space</source>
        <translation>Etichette come NA o unknown, separate da un punto e virgola e uno spazio</translation>
    </message>
    <message>
        <source>One &amp;versus rest</source>
        <translation>&amp;Una contro tutte</translation>
    </message>
    <message>
        <source>The one label to tell from all others</source>
        <translation>L’etichetta da distinguere da tutte le altre</translation>
    </message>
    <message>
        <source>For the files that are not UTF-8</source>
        <translation>Per i file che non sono in UTF-8</translation>
    </message>
    <message>
        <source>Choose it under “%1”.</source>
        <translation>Puoi scegliere alla voce “%1”.</translation>
    </message>
    <message>
        <source>Choose it under “%1”, for example %2.</source>
        <translation>Puoi scegliere alla voce “%1”, per esempio %2.</translation>
    </message>
    <message>
        <source>Ductus reads tables (CSV, TSV, JSON Lines, xlsx), folders of documents (text, docx, odt, PDF, HTML, TEI), raw mail, and the GxG and PAN corpora, also in a zip or tar archive. You can drop a file or a folder on this window.</source>
        <translation>Ductus legge tabelle (CSV, TSV, JSON Lines, xlsx), cartelle di documenti (testo, docx, odt, PDF, HTML, TEI), posta grezza e i corpora GxG e PAN, anche in un archivio zip o tar. Puoi trascinare un file o una cartella su questa finestra.</translation>
    </message>
    <message>
        <source>To choose, use for example: %1</source>
        <translation>Per scegliere, usa per esempio: %1</translation>
    </message>
    <message>
        <source>Weakens the features on whose meaning the training genres disagree</source>
        <translation>Attenua le feature sul cui significato i generi di addestramento non concordano</translation>
    </message>
    <message>
        <source>Centres the scores, with each class of each training genre counting the same</source>
        <translation>Centra i punteggi, dando lo stesso peso a ogni classe di ogni genere di addestramento</translation>
    </message>
    <message>
        <source>Above 0, open tasks go by the margin between the best two classes, and without a validation set reject this share of simulated outsiders</source>
        <translation>Sopra 0, i task aperti usano il margine tra le due classi migliori e, senza un insieme di validazione, respingono questa quota di estranei simulati</translation>
    </message>
    <message>
        <source>Leaves out the white space around the text</source>
        <translation>Esclude gli spazi attorno al testo</translation>
    </message>
    <message>
        <source>Runs of characters with plain letters masked, which keeps punctuation, accents and word lengths</source>
        <translation>Sequenze di caratteri con le lettere semplici mascherate: restano punteggiatura, accenti e lunghezza delle parole</translation>
    </message>
    <message>
        <source>A linear model for each family, added up with weights from held-out validation</source>
        <translation>Un modello lineare per ogni famiglia, sommati con pesi ricavati dalla validazione su documenti tenuti da parte</translation>
    </message>
    <message>
        <source>How firmly the families are held to equal weights</source>
        <translation>Con quanta forza le famiglie sono tenute a pesi uguali</translation>
    </message>
    <message>
        <source>Adds a model of all families together</source>
        <translation>Aggiunge un modello di tutte le famiglie insieme</translation>
    </message>
    <message>
        <source>Up to this many training documents the models are ridge regressions, and beyond it SVMs</source>
        <translation>Fino a questo numero di documenti di addestramento i modelli sono regressioni ridge, oltre sono SVM</translation>
    </message>
    <message>
        <source>For ridge regression; larger regularises more</source>
        <translation>Per la regressione ridge; un valore maggiore regolarizza di più</translation>
    </message>
    <message>
        <source>Probability of the known author (%)</source>
        <translation>Probabilità dell’autore noto (%)</translation>
    </message>
    <message>
        <source>Probability of the best class (%)</source>
        <translation>Probabilità della classe migliore (%)</translation>
    </message>
    <message>
        <source>Theirs (%)</source>
        <translation>Suoi (%)</translation>
    </message>
    <message>
        <source>Right (%)</source>
        <translation>Corretti (%)</translation>
    </message>
    <message>
        <source>calibrated</source>
        <translation>calibrato</translation>
    </message>
    <message>
        <source>probability from %1 to %2</source>
        <translation>probabilità tra %1 e %2</translation>
    </message>
    <message>
        <source>%1: reliability</source>
        <translation>%1: affidabilità</translation>
    </message>
    <message>
        <source>Mean gap: %1 points. Bars: 95% intervals.</source>
        <translation>Scarto medio: %1 punti. Barre: intervalli al 95%.</translation>
    </message>
    <message>
        <source>all families together</source>
        <translation>tutte le famiglie insieme</translation>
    </message>
    <message>
        <source>Wrote %1 to %2: tables as CSV, and any figures as PDF, SVG and PNG.</source>
        <translation>Scritti %1 in %2: le tabelle in CSV e le eventuali figure in PDF, SVG e PNG.</translation>
    </message>
    <message>
        <source>Many views of the text, weighed by leaving out each training document in turn</source>
        <translation>Molte viste del testo, pesate escludendo a turno ogni documento di addestramento</translation>
    </message>
    <message>
        <source>Linear models on several views of the text, weighed by validation on the training documents</source>
        <translation>Modelli lineari su più viste del testo, pesati con la validazione sui documenti di addestramento</translation>
    </message>
    <message>
        <source>Unredacted contacts</source>
        <translation>Recapiti non oscurati</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicati</translation>
    </message>
    <message>
        <source>Test texts in training</source>
        <translation>Testi di test in addestramento</translation>
    </message>
    <message>
        <source>Conflicting labels</source>
        <translation>Etichette in conflitto</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>Quasi duplicati</translation>
    </message>
    <message>
        <source>%1 a habit between training and test. For %2, %3.</source>
        <translation>%1 un’abitudine tra addestramento e test. Per %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n classes change</source>
        <translation>
            <numerusform>%n classe cambia</numerusform>
            <numerusform>%n classi cambiano</numerusform>
        </translation>
    </message>
    <message>
        <source>A class whose documents begin or end with one word at rates that differ by at least 50 points between training and test, by Fisher&apos;s exact test with Bonferroni&apos;s correction over words and classes. A model that learned the habit is misled.</source>
        <translation>Una classe i cui documenti iniziano o finiscono con una parola in quote che differiscono di almeno 50 punti tra addestramento e test, secondo il test esatto di Fisher con correzione di Bonferroni su parole e classi. Un modello che ha appreso l’abitudine ne è ingannato.</translation>
    </message>
    <message>
        <source>Changed habits</source>
        <translation>Abitudini cambiate</translation>
    </message>
    <message>
        <source>Words that change class</source>
        <translation>Parole che cambiano classe</translation>
    </message>
    <message>
        <source>Empty documents</source>
        <translation>Documenti vuoti</translation>
    </message>
    <message>
        <source>Unusual lengths</source>
        <translation>Lunghezze insolite</translation>
    </message>
    <message>
        <source>Lengths that differ between sets</source>
        <translation>Lunghezze diverse tra gli insiemi</translation>
    </message>
    <message>
        <source>Left by redaction</source>
        <translation>Sfuggito all’oscuramento</translation>
    </message>
    <message>
        <source>Authors on both sides</source>
        <translation>Autori da entrambe le parti</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Firme</translation>
    </message>
    <message>
        <source>Test texts can be answered from memory</source>
        <translation>Ad alcuni testi di test si può rispondere a memoria</translation>
    </message>
    <message>
        <source>Some classes cannot be learned</source>
        <translation>Alcune classi non si possono apprendere</translation>
    </message>
    <message>
        <source>No better than the commonest class</source>
        <translation>Non meglio della classe più frequente</translation>
    </message>
    <message>
        <source>Nobody is rejected</source>
        <translation>Nessuno è respinto</translation>
    </message>
    <message>
        <source>Everybody is rejected</source>
        <translation>Tutti sono respinti</translation>
    </message>
    <message>
        <source>The answers rest on signatures</source>
        <translation>Le risposte poggiano sulle firme</translation>
    </message>
    <message>
        <source>test</source>
        <translation>test</translation>
    </message>
    <message>
        <source>%1 of %2 test documents</source>
        <translation>%1 documenti di test su %2</translation>
    </message>
    <message>
        <source>%1 of %2 training documents</source>
        <translation>%1 documenti di addestramento su %2</translation>
    </message>
    <message>
        <source>%1 end in %2</source>
        <translation>%1 finiscono con %2</translation>
    </message>
    <message>
        <source>%1 begin with %2</source>
        <translation>%1 iniziano con %2</translation>
    </message>
    <message>
        <source>%1, and no training document does</source>
        <translation>%1, e nessuno di quelli di addestramento</translation>
    </message>
    <message>
        <source>%1, and no test document does</source>
        <translation>%1, e nessuno di quelli di test</translation>
    </message>
    <message>
        <source>%1, against %2 of %3 in training</source>
        <translation>%1, contro %2 su %3 in addestramento</translation>
    </message>
    <message>
        <source>%1, against %2 of %3 in test</source>
        <translation>%1, contro %2 su %3 nel test</translation>
    </message>
    <message>
        <source>Base learner</source>
        <translation>Algoritmo di base</translation>
    </message>
    <message>
        <source>Regularisation (C)</source>
        <translation>Regolarizzazione (C)</translation>
    </message>
    <message>
        <source>Give probabilities</source>
        <translation>Fornisci probabilità</translation>
    </message>
    <message>
        <source>Centre the scores in each genre</source>
        <translation>Centra i punteggi in ogni genere</translation>
    </message>
    <message>
        <source>Chance of each class</source>
        <translation>Probabilità di ogni classe</translation>
    </message>
    <message>
        <source>Longest character n-gram</source>
        <translation>N-gramma di caratteri più lungo</translation>
    </message>
    <message>
        <source>Characters from each end</source>
        <translation>Caratteri da ogni estremo</translation>
    </message>
    <message>
        <source>Weigh small classes up</source>
        <translation>Dai più peso alle classi piccole</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Weaken features that reverse</source>
        <translation>Attenua le feature che si invertono</translation>
    </message>
    <message>
        <source>Depth of a tree</source>
        <translation>Profondità di un albero</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanza</translation>
    </message>
    <message>
        <source>Documents in a round</source>
        <translation>Documenti per turno</translation>
    </message>
    <message>
        <source>Share of the features</source>
        <translation>Quota delle feature</translation>
    </message>
    <message>
        <source>Features for each class</source>
        <translation>Feature per ogni classe</translation>
    </message>
    <message>
        <source>Weight of a genre’s own features</source>
        <translation>Peso delle feature proprie di un genere</translation>
    </message>
    <message>
        <source>Weigh small genres up</source>
        <translation>Dai più peso ai generi piccoli</translation>
    </message>
    <message>
        <source>Add a model of all families</source>
        <translation>Aggiungi un modello di tutte le famiglie</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vicini</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasso di apprendimento</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Elenco di parole</translation>
    </message>
    <message>
        <source>Mask letters and digits</source>
        <translation>Maschera lettere e cifre</translation>
    </message>
    <message>
        <source>Most features</source>
        <translation>Massimo di feature</translation>
    </message>
    <message>
        <source>Longest n-gram</source>
        <translation>N-gramma più lungo</translation>
    </message>
    <message>
        <source>Fewest documents</source>
        <translation>Minimo di documenti</translation>
    </message>
    <message>
        <source>Shortest n-gram</source>
        <translation>N-gramma più corto</translation>
    </message>
    <message>
        <source>Family to cluster</source>
        <translation>Famiglia da raggruppare</translation>
    </message>
    <message>
        <source>Weight of other genres</source>
        <translation>Peso degli altri generi</translation>
    </message>
    <message>
        <source>Correct the skew using the test texts</source>
        <translation>Correggi lo sbilanciamento con i testi di test</translation>
    </message>
    <message>
        <source>Share of outsiders to reject</source>
        <translation>Quota di estranei da respingere</translation>
    </message>
    <message>
        <source>Ridge penalty</source>
        <translation>Penalità ridge</translation>
    </message>
    <message>
        <source>Most documents for ridge</source>
        <translation>Massimo di documenti per ridge</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>Learn from sure test answers</source>
        <translation>Apprendi dalle risposte sicure sul test</translation>
    </message>
    <message>
        <source>Pull towards equal weights</source>
        <translation>Attrazione verso pesi uguali</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Lisciamento</translation>
    </message>
    <message>
        <source>Part of a message</source>
        <translation>Parte del messaggio</translation>
    </message>
    <message>
        <source>Solver’s tolerance</source>
        <translation>Tolleranza del risolutore</translation>
    </message>
    <message>
        <source>Trim white space</source>
        <translation>Togli gli spazi ai bordi</translation>
    </message>
    <message>
        <source>Share of classes vetoed</source>
        <translation>Quota di classi con veto</translation>
    </message>
    <message>
        <source>Voters</source>
        <translation>Votanti</translation>
    </message>
    <message>
        <source>Weight of a vote</source>
        <translation>Peso di un voto</translation>
    </message>
    <message>
        <source>Weight of the family</source>
        <translation>Peso della famiglia</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>Ponderazione</translation>
    </message>
    <message>
        <source>Words in a window</source>
        <translation>Parole per finestra</translation>
    </message>
    <message>
        <source>Longest word n-gram</source>
        <translation>N-gramma di parole più lungo</translation>
    </message>
    <message>
        <source>Tokens from each end</source>
        <translation>Token da ogni estremo</translation>
    </message>
    <message>
        <source>%1 · %2, %3 of those examined</source>
        <translation>%1 · %2, %3 di quelli esaminati</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Esamina</translation>
    </message>
    <message>
        <source>Does it change the scores?</source>
        <translation>Cambia i punteggi?</translation>
    </message>
    <message>
        <source>Compare them with and without these documents.</source>
        <translation>Confrontali con e senza questi documenti.</translation>
    </message>
    <message>
        <source>Score without them</source>
        <translation>Valuta senza di essi</translation>
    </message>
    <message>
        <source>Its name in filters and on the command line</source>
        <translation>Il suo nome nei filtri e sulla riga di comando</translation>
    </message>
    <message>
        <source>What it looks for</source>
        <translation>Che cosa cerca</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validazione incrociata</translation>
    </message>
    <message>
        <source>Unlabelled texts</source>
        <translation>Testi senza etichetta</translation>
    </message>
    <message>
        <source>In cross-validation</source>
        <translation>In validazione incrociata</translation>
    </message>
    <message>
        <source>On the unlabelled texts</source>
        <translation>Sui testi senza etichetta</translation>
    </message>
    <message>
        <source>Trained on other genres and tested on %1</source>
        <translation>Con addestramento su altri generi e test su %1</translation>
    </message>
    <message>
        <source>Trained and tested on %1</source>
        <translation>Con addestramento e test su %1</translation>
    </message>
    <message>
        <source>The model was trained on this document.</source>
        <translation>Il modello è stato addestrato su questo documento.</translation>
    </message>
    <message>
        <source>For the prediction</source>
        <translation>Per la predizione</translation>
    </message>
    <message>
        <source>For the true class</source>
        <translation>Per la classe vera</translation>
    </message>
    <message>
        <source>The prediction leads %1 by %2.</source>
        <translation>La predizione supera %1 di %2.</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>chiave: %1</translation>
    </message>
    <message>
        <source>This document has no true class.</source>
        <translation>Questo documento non ha una classe vera.</translation>
    </message>
    <message>
        <source>called %1</source>
        <translation>predetto %1</translation>
    </message>
    <message>
        <source>in the whole corpus</source>
        <translation>in tutto il corpus</translation>
    </message>
    <message>
        <source>and %1 in test</source>
        <translation>e %1 nel test</translation>
    </message>
    <message>
        <source>Recall and precision of %1</source>
        <translation>Richiamo e precisione di %1</translation>
    </message>
    <message>
        <source>Who is taken for %1</source>
        <translation>Chi è scambiato per %1</translation>
    </message>
    <message>
        <source>Whom %1 is taken for</source>
        <translation>Per chi è scambiato %1</translation>
    </message>
    <message>
        <source>Nobody is taken for %1.</source>
        <translation>Nessuno è scambiato per %1.</translation>
    </message>
    <message>
        <source>%1 is never taken for another.</source>
        <translation>%1 non è mai scambiato per altri.</translation>
    </message>
    <message>
        <source>First and last words that differ between training and test</source>
        <translation>Prime e ultime parole che differiscono tra addestramento e test</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Abitudine</translation>
    </message>
    <message>
        <source>Fisher’s exact test, corrected for the number of words</source>
        <translation>Test esatto di Fisher, corretto per il numero di parole</translation>
    </message>
    <message>
        <source>ends in %1</source>
        <translation>finisce con %1</translation>
    </message>
    <message>
        <source>begins with %1</source>
        <translation>inizia con %1</translation>
    </message>
    <message>
        <source>Counts are documents. The false discovery rate is 5%.</source>
        <translation>Si contano i documenti. Il tasso di false scoperte è del 5%.</translation>
    </message>
    <message>
        <source>training documents with %1</source>
        <translation>documenti di addestramento con %1</translation>
    </message>
    <message>
        <source>The model’s cues for %1</source>
        <translation>Gli indizi del modello per %1</translation>
    </message>
    <message>
        <source>%1, the model finds %2 of the %3 of %4.</source>
        <translation>%1, il modello trova %2 su %3 di %4.</translation>
    </message>
    <message>
        <source>Its first and last words do not clearly differ between training and test.</source>
        <translation>Le sue prime e ultime parole non differiscono chiaramente tra addestramento e test.</translation>
    </message>
    <message>
        <source>Words typical of %1</source>
        <translation>Parole tipiche di %1</translation>
    </message>
    <message>
        <source>Words used more in test</source>
        <translation>Parole più usate nel test</translation>
    </message>
    <message>
        <source>Words used more in training</source>
        <translation>Parole più usate in addestramento</translation>
    </message>
    <message>
        <source>%1, without labels.</source>
        <translation>%1, senza etichette.</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etichettato</translation>
    </message>
    <message>
        <source>Read from %1 in the %2 format, with %3.</source>
        <translation>Letto da %1 nel formato %2, con %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>given</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Of the %1 without a label, it gives %2.</source>
        <translation>Su %1 senza etichetta, ne assegna %2.</translation>
    </message>
    <message>
        <source>In-genre beside cross-genre</source>
        <translation>Intra-genere e inter-genere</translation>
    </message>
    <message>
        <source>Scores by task</source>
        <translation>Punteggi per task</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>Gli errori più frequenti</translation>
    </message>
    <message>
        <source>The audit looks for leaks, copies and shifts that distort a score.</source>
        <translation>Il controllo cerca fughe, copie e derive che falsano un punteggio.</translation>
    </message>
    <message>
        <source>Before you trust these scores</source>
        <translation>Prima di fidarti di questi punteggi</translation>
    </message>
    <message>
        <source>Train a model to see where it goes wrong.</source>
        <translation>Addestra un modello per vedere dove sbaglia.</translation>
    </message>
    <message>
        <source>The default recipe fits itself to the training documents.</source>
        <translation>La ricetta predefinita si adatta ai documenti di addestramento.</translation>
    </message>
    <message>
        <source>To train on</source>
        <translation>Per addestrare</translation>
    </message>
    <message>
        <source>documents</source>
        <translation>documenti</translation>
    </message>
    <message>
        <source>training documents</source>
        <translation>documenti di addestramento</translation>
    </message>
    <message>
        <source>To predict</source>
        <translation>Da predire</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>middle half: %1 to %2</source>
        <translation>metà centrale: da %1 a %2</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>media di %1</translation>
    </message>
    <message>
        <source>given an over-predicted class</source>
        <translation>assegnati a una classe predetta in eccesso</translation>
    </message>
    <message>
        <source>Genres with a skew</source>
        <translation>Generi sbilanciati</translation>
    </message>
    <message>
        <source>%1, beyond chance</source>
        <translation>%1, oltre il caso</translation>
    </message>
    <message>
        <source>%1, in-genre</source>
        <translation>%1, intra-genere</translation>
    </message>
    <message>
        <source>%1, cross-genre</source>
        <translation>%1, inter-genere</translation>
    </message>
    <message>
        <source>Outsiders rejected</source>
        <translation>Estranei respinti</translation>
    </message>
    <message>
        <source>%1 in closed tasks</source>
        <translation>%1 nei task chiusi</translation>
    </message>
    <message>
        <source>%1 with outsiders</source>
        <translation>%1 con estranei</translation>
    </message>
    <message>
        <source>%1 in verification</source>
        <translation>%1 in verifica</translation>
    </message>
    <message>
        <source>%1, recall does not clearly depend on a class’s training size.</source>
        <translation>%1, il richiamo non dipende chiaramente dai dati di addestramento di una classe.</translation>
    </message>
    <message>
        <source>%1, recall is %2 for the largest quarter of the classes and %3 for the smallest.</source>
        <translation>%1, il richiamo è %2 per il quarto più grande delle classi e %3 per il più piccolo.</translation>
    </message>
    <message>
        <source>%1, recall is %2 for %3 and %4 for %5.</source>
        <translation>%1, il richiamo è %2 per %3 e %4 per %5.</translation>
    </message>
    <message>
        <source>Precision and recall need true labels, and these texts have none.</source>
        <translation>Precisione e richiamo richiedono etichette vere, e questi testi non ne hanno.</translation>
    </message>
    <message>
        <source>Cells count documents.</source>
        <translation>Le celle contano i documenti.</translation>
    </message>
    <message>
        <source>Cells give the share of their row, and the count.</source>
        <translation>Le celle danno la quota della riga e il conteggio.</translation>
    </message>
    <message>
        <source>Cells give the share of their column, and the count.</source>
        <translation>Le celle danno la quota della colonna e il conteggio.</translation>
    </message>
    <message>
        <source>accuracy %1%</source>
        <translation>accuratezza %1%</translation>
    </message>
    <message>
        <source>▲ %1 called %2</source>
        <translation>▲ %1 predetti %2</translation>
    </message>
    <message>
        <source>%1: confusion</source>
        <translation>%1: confusione</translation>
    </message>
    <message>
        <source>%1: predictions</source>
        <translation>%1: predizioni</translation>
    </message>
    <message>
        <source>Rows are the true %1 and columns the prediction.</source>
        <translation>Le righe sono il valore vero di %1, le colonne la predizione.</translation>
    </message>
    <message>
        <source>Columns are the predicted %1.</source>
        <translation>Le colonne sono il valore predetto di %1.</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>%1, the model gives no answer for %2 of class %3.</source>
        <translation>%1, il modello non risponde per %2 della classe %3.</translation>
    </message>
    <message>
        <source>%1, the model takes %2 for %3 in %4.</source>
        <translation>%1, il modello scambia %2 per %3 in %4.</translation>
    </message>
    <message>
        <source>%1, the model finds %2 of the %3 by %4, and wrongly accepts %5 of the other %6.</source>
        <translation>%1, il modello trova %2 su %3 di %4, e ne accetta per errore %5 degli altri %6.</translation>
    </message>
    <message>
        <source>%1, the model rejects %2 of the %3 by outsiders, and %4 of the %5 by known authors.</source>
        <translation>%1, il modello respinge %2 su %3 di estranei, e %4 su %5 di autori noti.</translation>
    </message>
    <message>
        <source>Systems and tasks</source>
        <translation>Sistemi e task</translation>
    </message>
    <message>
        <source>%1 in cross-validation</source>
        <translation>%1 in validazione incrociata</translation>
    </message>
    <message>
        <source>The predictions of %1 cannot be scored without true labels.</source>
        <translation>Le predizioni di %1 non si possono valutare senza etichette vere.</translation>
    </message>
    <message>
        <source>%1; the true share is %2.</source>
        <translation>%1; la quota vera è %2.</translation>
    </message>
    <message>
        <source>%1, which is within chance of the true %2.</source>
        <translation>%1, entro il caso rispetto alla quota vera, %2.</translation>
    </message>
    <message>
        <source>Without true labels, nothing shows whether that is too many.</source>
        <translation>Senza etichette vere, nulla mostra se siano troppi.</translation>
    </message>
    <message>
        <source>It also over-predicts %1.</source>
        <translation>Predice in eccesso anche %1.</translation>
    </message>
    <message>
        <source>Trained on other genres, the model labels all of %1 %2.</source>
        <translation>Addestrato su altri generi, il modello assegna a %2 tutti i testi di %1.</translation>
    </message>
    <message>
        <source>Trained on other genres, the model labels %3 of %1 %2.</source>
        <translation>Addestrato su altri generi, il modello assegna a %2 una quota di %1 pari a %3.</translation>
    </message>
    <message>
        <source>The true share is %1.</source>
        <translation>La quota vera è %1.</translation>
    </message>
    <message>
        <source>See where the errors lie, and what causes them.</source>
        <translation>Guarda dove sono gli errori e che cosa li causa.</translation>
    </message>
    <message>
        <source>See which words push texts towards %1, and try a remedy.</source>
        <translation>Guarda quali parole spingono i testi verso %1, e prova un rimedio.</translation>
    </message>
    <message>
        <source>See which words push %1 towards %2, and try a remedy.</source>
        <translation>Guarda quali parole spingono %1 verso %2, e prova un rimedio.</translation>
    </message>
    <message>
        <source>predicted too often</source>
        <translation>predetta troppo spesso</translation>
    </message>
    <message>
        <source>Which %1 is over-predicted cross-genre</source>
        <translation>Quale classe di %1 è in eccesso inter-genere</translation>
    </message>
    <message>
        <source>Which %1 is over-predicted in-genre</source>
        <translation>Quale classe di %1 è in eccesso intra-genere</translation>
    </message>
    <message>
        <source>Pale bars are within chance.</source>
        <translation>Le barre chiare sono entro il caso.</translation>
    </message>
    <message>
        <source>too seldom</source>
        <translation>troppo di rado</translation>
    </message>
    <message>
        <source>too often</source>
        <translation>troppo spesso</translation>
    </message>
    <message>
        <source>%1, truly %2</source>
        <translation>%1, veri %2</translation>
    </message>
    <message>
        <source>Which %1 is over-predicted</source>
        <translation>Quale classe di %1 è predetta in eccesso</translation>
    </message>
    <message>
        <source>All about %1</source>
        <translation>Tutto su %1</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Come trovati</translation>
    </message>
    <message>
        <source>By %1, highest first</source>
        <translation>Per %1, decrescente</translation>
    </message>
    <message>
        <source>By %1, lowest first</source>
        <translation>Per %1, crescente</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Per %1</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordina</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Smetti di confrontare</translation>
    </message>
    <message>
        <source>The deepest tint is %1 or more</source>
        <translation>La tinta più intensa vale %1 o più</translation>
    </message>
    <message>
        <source>Join wrapped lines</source>
        <translation>Unisci le righe spezzate</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>Tutti gli attributi</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>classe vera</translation>
    </message>
    <message>
        <source>predicted against true</source>
        <translation>predetta contro vera</translation>
    </message>
    <message>
        <source>True: %1</source>
        <translation>Vera: %1</translation>
    </message>
    <message>
        <source>Called: %1</source>
        <translation>Predetta: %1</translation>
    </message>
    <message>
        <source>Add tags (T)</source>
        <translation>Aggiungi tag (T)</translation>
    </message>
    <message>
        <source>Separate tags with commas</source>
        <translation>Separa i tag con virgole</translation>
    </message>
    <message>
        <source>Add a note (N)</source>
        <translation>Aggiungi una nota (N)</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Tutti i rilievi</translation>
    </message>
    <message>
        <source>Tas&amp;ks</source>
        <translation>Tas&amp;k</translation>
    </message>
    <message>
        <source>An ablation trains the recipe without each of its feature families in turn.</source>
        <translation>Un’ablazione addestra la ricetta togliendo a turno ciascuna famiglia di feature.</translation>
    </message>
    <message>
        <source>This experiment trains each chosen feature family with each chosen learner.</source>
        <translation>Questo esperimento addestra ogni famiglia di feature scelta con ogni algoritmo scelto.</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Tutte le classi</translation>
    </message>
    <message>
        <source>In a recipe file: %1</source>
        <translation>Nel file di una ricetta: %1</translation>
    </message>
    <message>
        <source>Adds the recipe to the list, without training it</source>
        <translation>Aggiunge la ricetta all’elenco, senza addestrarla</translation>
    </message>
    <message>
        <source>Histo&amp;ry…</source>
        <translation>C&amp;ronologia…</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Addestra un modello</translation>
    </message>
    <message>
        <source>Pin to the Paper page</source>
        <translation>Fissa nella pagina Articolo</translation>
    </message>
    <message>
        <source>Read the documents</source>
        <translation>Leggi i documenti</translation>
    </message>
    <message>
        <source>Show %1 more of %2</source>
        <translation>Mostra altre %1 righe su %2</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Mostra tutte le %1 righe</translation>
    </message>
    <message>
        <source>Go to or do anything</source>
        <translation>Cerca un comando</translation>
    </message>
    <message>
        <source>A page, an action, a system, a task or a class</source>
        <translation>Una pagina, un’azione, un sistema, un task o una classe</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Find %1 in the documents</source>
        <translation>Cerca %1 nei documenti</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close the document panel</source>
        <translation>Chiudi il pannello dei documenti</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>A&amp;ddestra…</translation>
    </message>
    <message>
        <source>Go to or do anything…</source>
        <translation>Cerca un comando…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelli</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Risposte</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Addestra</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>Tutti i task</translation>
    </message>
    <message>
        <source>Train %1</source>
        <translation>Addestra %1</translation>
    </message>
    <message>
        <source>Checking labels</source>
        <translation>Controllo delle etichette</translation>
    </message>
    <message>
        <source>labelled %1; given to %2 with probability %3</source>
        <translation>etichettato %1; assegnato a %2 con probabilità %3</translation>
    </message>
    <message>
        <source>A document that cross-validation within its set gives to another class with a calibrated probability of at least 0.8. Its label may be wrong, or it may be unusual: read it to tell.</source>
        <translation>Un documento che la validazione incrociata nel suo insieme assegna a un’altra classe con probabilità calibrata di almeno 0,8. L’etichetta può essere sbagliata, o il testo insolito: leggilo per capirlo.</translation>
    </message>
    <message>
        <source>Likely wrong labels</source>
        <translation>Etichette forse sbagliate</translation>
    </message>
    <message>
        <source>Words that a text lacks</source>
        <translation>Parole assenti dal testo</translation>
    </message>
    <message>
        <source>Fitting a surrogate</source>
        <translation>Stima di un surrogato</translation>
    </message>
    <message>
        <source>the scores of %1, with a cross-validated fidelity of r = %2</source>
        <translation>i punteggi di %1, con una fedeltà in validazione incrociata di r = %2</translation>
    </message>
    <message>
        <source>the answers of %1, with a cross-validated fidelity of r = %2</source>
        <translation>le risposte di %1, con una fedeltà in validazione incrociata di r = %2</translation>
    </message>
    <message>
        <source>No surrogate can explain %1: that needs %2 in several groups, and answers that differ.</source>
        <translation>Nessun surrogato può spiegare %1: servono %2 in più gruppi, e risposte diverse tra loro.</translation>
    </message>
    <message>
        <source>The surrogate is withheld: words alone imitate %1, which is below %2.</source>
        <translation>Il surrogato non è mostrato: le sole parole imitano %1, che è sotto %2.</translation>
    </message>
    <message>
        <source>The surrogate is withheld: words alone imitate %1, which is above %2 but may be chance on so few documents.</source>
        <translation>Il surrogato non è mostrato: le sole parole imitano %1, che è sopra %2 ma su così pochi documenti può essere un caso.</translation>
    </message>
    <message>
        <source>The measure %1 is unknown.</source>
        <translation>La misura %1 è sconosciuta.</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>Ricampionamento</translation>
    </message>
    <message>
        <source>Weigh all classes the same</source>
        <translation>Pesa tutte le classi allo stesso modo</translation>
    </message>
    <message>
        <source>%1 has %2 in training, and the smallest class %3.</source>
        <translation>%1 ha %2 nell’addestramento, e la classe più piccola %3.</translation>
    </message>
    <message>
        <source>One genre, %1, makes up %2 of the training documents.</source>
        <translation>Un solo genere, %1, costituisce il %2 dei documenti di addestramento.</translation>
    </message>
    <message>
        <source>Weigh all genres the same</source>
        <translation>Pesa tutti i generi allo stesso modo</translation>
    </message>
    <message>
        <source>Train without %1</source>
        <translation>Addestra senza %1</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>Escludi %1</translation>
    </message>
    <message>
        <source>From training to test they move the score for %1 by %2, of %3 in all.</source>
        <translation>Dall’addestramento al test spostano il punteggio per %1 di %2, su un totale di %3.</translation>
    </message>
    <message>
        <source>Train without the finding %1</source>
        <translation>Addestra senza il rilievo %1</translation>
    </message>
    <message>
        <source>The audit flags %1 of the training set.</source>
        <translation>Il controllo segnala %1 dell’insieme di addestramento.</translation>
    </message>
    <message>
        <source>Re-centre on the test texts (transductive)</source>
        <translation>Ricentra sui testi di test (trasduttivo)</translation>
    </message>
    <message>
        <source>%1 is given %2 of the test documents, and has %3 of the training documents.</source>
        <translation>A %1 va il %2 dei documenti di test, contro il %3 dei documenti di addestramento.</translation>
    </message>
    <message>
        <source>The word class %1 is unknown.</source>
        <translation>La classe di parole %1 è sconosciuta.</translation>
    </message>
    <message>
        <source>No model can be trained for %1: %2.</source>
        <translation>Non si può addestrare alcun modello per %1: %2.</translation>
    </message>
    <message>
        <source>Ductus has no list of %1 for the corpus&apos;s language</source>
        <translation>Ductus non ha un elenco di %1 per la lingua del corpus</translation>
    </message>
    <message>
        <source>Say which class each number stands for. In scikit-learn, that is the order of classes_.</source>
        <translation>Indica quale classe corrisponde a ogni numero. In scikit-learn è l’ordine di classes_.</translation>
    </message>
    <message>
        <source>The scores by class are left out: their columns name no classes.</source>
        <translation>I punteggi per classe sono esclusi: le loro colonne non nominano alcuna classe.</translation>
    </message>
    <message>
        <source>The columns of scores do not name their classes.</source>
        <translation>Le colonne dei punteggi non nominano le loro classi.</translation>
    </message>
    <message>
        <source>Two columns hold scores for the same class.</source>
        <translation>Due colonne contengono punteggi per la stessa classe.</translation>
    </message>
    <message>
        <source>No column holds the predictions. The columns are %1.</source>
        <translation>Nessuna colonna contiene le predizioni. Le colonne sono %1.</translation>
    </message>
    <message>
        <source>Several columns could hold the predictions: %1.</source>
        <translation>Più colonne potrebbero contenere le predizioni: %1.</translation>
    </message>
    <message>
        <source>Say which column has them.</source>
        <translation>Indica quale colonna le contiene.</translation>
    </message>
    <message>
        <source>by the documents&apos; ids</source>
        <translation>per id dei documenti</translation>
    </message>
    <message>
        <source>by the corpus&apos;s index column</source>
        <translation>secondo la colonna indice del corpus</translation>
    </message>
    <message>
        <source>by counting the test documents from 0</source>
        <translation>contando i documenti di test da 0</translation>
    </message>
    <message>
        <source>by counting the test documents from 1</source>
        <translation>contando i documenti di test da 1</translation>
    </message>
    <message>
        <source>by counting the rows of the corpus&apos;s file from 0</source>
        <translation>contando da 0 le righe del file del corpus</translation>
    </message>
    <message>
        <source>in the order of the test documents</source>
        <translation>nell’ordine dei documenti di test</translation>
    </message>
    <message>
        <source>by their text</source>
        <translation>secondo il loro testo</translation>
    </message>
    <message>
        <source>From here on, more rows have the same fault.</source>
        <translation>Da qui in poi altre righe hanno lo stesso difetto.</translation>
    </message>
    <message>
        <source>The numbers do not say which documents they mean. The rows can be joined %1.</source>
        <translation>I numeri non dicono a quali documenti si riferiscono. Le righe si possono abbinare %1.</translation>
    </message>
    <message>
        <source>The numbers only count the file&apos;s rows, and cover %1 of %2, so they may not name documents.</source>
        <translation>I numeri contano soltanto le righe del file e coprono %1 di %2, quindi potrebbero non indicare documenti.</translation>
    </message>
    <message>
        <source>Say how to join the rows (%1), or give each its document&apos;s id or text.</source>
        <translation>Indica come abbinare le righe (%1), o dai a ciascuna l’id o il testo del suo documento.</translation>
    </message>
    <message>
        <source>The rows were joined %1.</source>
        <translation>Le righe sono state abbinate %1.</translation>
    </message>
    <message>
        <source>The file&apos;s gold differs from the corpus&apos;s in %1 of %2, first here.</source>
        <translation>Le etichette vere del file differiscono da quelle del corpus in %1 su %2, la prima volta qui.</translation>
    </message>
    <message>
        <source>The rows may be in another order. Give each its document&apos;s id or text, or say how to join them.</source>
        <translation>Le righe potrebbero essere in un altro ordine. Dai a ciascuna l’id o il testo del suo documento, o indica come abbinarle.</translation>
    </message>
    <message>
        <source>The corpus&apos;s gold counts.</source>
        <translation>Valgono le etichette del corpus.</translation>
    </message>
    <message>
        <source>The column %1 equals the gold, so the predictions may be in %2.</source>
        <translation>La colonna %1 coincide con le etichette vere, quindi le predizioni potrebbero essere in %2.</translation>
    </message>
    <message>
        <source>The archive holds no files.</source>
        <translation>L’archivio non contiene file.</translation>
    </message>
    <message>
        <source>This is an archive within an archive.</source>
        <translation>Questo è un archivio dentro un archivio.</translation>
    </message>
    <message>
        <source>Unpack the outer one.</source>
        <translation>Estrai quello esterno.</translation>
    </message>
    <message>
        <source>The seed %1 is not a whole number.</source>
        <translation>Il seme %1 non è un numero intero.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>seme %1</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 runs.</source>
        <translation>Il file supera il limite di %1 esecuzioni.</translation>
    </message>
    <message>
        <source>No task tests the documents of %1.</source>
        <translation>Nessun task ha come test i documenti di %1.</translation>
    </message>
    <message>
        <source>%1 skipped, as no task tests the documents of %2.</source>
        <translation>%1, perché nessun task ha come test i documenti di %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows were</source>
        <translation>
            <numerusform>%n riga è stata saltata</numerusform>
            <numerusform>%n righe sono state saltate</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has %1 and no ids, which fits no test set: %2.</source>
        <translation>Il file ha %1 e nessun id, e non corrisponde ad alcun insieme di test: %2.</translation>
    </message>
    <message>
        <source>Give the documents&apos; own ids, or their keys where ids repeat, or number a whole test set; and check that this is the right corpus.</source>
        <translation>Usa gli id dei documenti, o le loro chiavi se gli id si ripetono, oppure numera un intero insieme di test; e verifica che il corpus sia quello giusto.</translation>
    </message>
    <message>
        <source>The rows fit %1, and the name does not say which is meant.</source>
        <translation>Le righe corrispondono a %1, e il nome non dice quale si intende.</translation>
    </message>
    <message>
        <source>Choose its task.</source>
        <translation>Scegli il suo task.</translation>
    </message>
    <message>
        <source>Check the ids, or confirm its task.</source>
        <translation>Controlla gli id, o conferma il suo task.</translation>
    </message>
    <message>
        <source>Leave one out, give it another system name, or take them as seeds.</source>
        <translation>Escludine uno, dagli un altro nome di sistema, o trattali come semi.</translation>
    </message>
    <message>
        <source>The file has spans but no answers, and %1 has no imported predictions for %2.</source>
        <translation>Il file ha intervalli di testo ma nessuna risposta, e %1 non ha predizioni importate per %2.</translation>
    </message>
    <message>
        <source>Import them with it, under the same system name.</source>
        <translation>Importale insieme al file, con lo stesso nome di sistema.</translation>
    </message>
    <message>
        <source>Give the file another system name, or let it replace them.</source>
        <translation>Dai al file un altro nome di sistema, o lascia che le sostituisca.</translation>
    </message>
    <message>
        <source>The answers are numbers, such as %1, and not classes.</source>
        <translation>Le risposte sono numeri, come %1, e non classi.</translation>
    </message>
    <message>
        <source>The task %1 has no “someone else”, so %2 counts as no answer.</source>
        <translation>Il task %1 non prevede “qualcun altro”, quindi %2 vale come nessuna risposta.</translation>
    </message>
    <message>
        <source>The spans cannot be read.</source>
        <translation>Gli intervalli di testo non sono leggibili.</translation>
    </message>
    <message>
        <source>Write a list such as [[0, 5, 0.4], [6, 9, -0.1]]: start, end and weight.</source>
        <translation>Scrivi un elenco come [[0, 5, 0.4], [6, 9, -0.1]]: inizio, fine e peso.</translation>
    </message>
    <message>
        <source>These spans are for no class that the system predicts.</source>
        <translation>Questi intervalli di testo non riguardano alcuna classe predetta dal sistema.</translation>
    </message>
    <message>
        <source>Give each row a “class” among %1.</source>
        <translation>Dai a ogni riga un campo “class” tra %1.</translation>
    </message>
    <message>
        <source>The span from %1 to %2 is not in the text of %3.</source>
        <translation>L’intervallo da %1 a %2 non è nel testo di %3.</translation>
    </message>
    <message>
        <source>Count characters from 0, in the text as the corpus has it.</source>
        <translation>Conta i caratteri da 0, nel testo com’è nel corpus.</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>min-max distance</source>
        <translation>distanza min-max</translation>
    </message>
    <message>
        <source>Mean, in-genre</source>
        <translation>Media, intra-genere</translation>
    </message>
    <message>
        <source>Mean, cross-genre</source>
        <translation>Media, inter-genere</translation>
    </message>
    <message>
        <source>Mean, verification</source>
        <translation>Media, verifica</translation>
    </message>
    <message>
        <source>fixed or broken</source>
        <translation>corretti o guastati</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 contro %3</translation>
    </message>
    <message>
        <source>Share of the documents (%)</source>
        <translation>Quota dei documenti (%)</translation>
    </message>
    <message>
        <source>What %1 fixes and breaks</source>
        <translation>Che cosa corregge e guasta %1</translation>
    </message>
    <message>
        <source>Fixed: wrong with %1 and right with %2. Broken: the reverse.</source>
        <translation>Corretti: sbagliati con %1 e giusti con %2. Guastati: il contrario.</translation>
    </message>
    <message>
        <source>A document is right if most seeds get it right.</source>
        <translation>Un documento è giusto se lo è per la maggior parte dei semi.</translation>
    </message>
    <message>
        <source>Of Δ, by paired bootstrap within each task</source>
        <translation>Di Δ, con bootstrap appaiato entro ogni task</translation>
    </message>
    <message>
        <source>Paired test, with Holm&apos;s correction</source>
        <translation>Test appaiato, con la correzione di Holm</translation>
    </message>
    <message>
        <source>Wrong before, and right after</source>
        <translation>Sbagliati prima, giusti dopo</translation>
    </message>
    <message>
        <source>Right before, and wrong after</source>
        <translation>Giusti prima, sbagliati dopo</translation>
    </message>
    <message>
        <source>Δ is %1 minus %2, with a paired 95% interval; p has Holm&apos;s correction.</source>
        <translation>Δ è %1 meno %2, con intervallo appaiato al 95%; p ha la correzione di Holm.</translation>
    </message>
    <message>
        <source>Skew is the largest excess of a class&apos;s predicted share over its true share; lower is better.</source>
        <translation>Lo sbilanciamento è il massimo eccesso della quota predetta di una classe sulla sua quota vera; più basso è meglio.</translation>
    </message>
    <message>
        <source>fixed by %1</source>
        <translation>corretti da %1</translation>
    </message>
    <message>
        <source>broken by %1</source>
        <translation>guastati da %1</translation>
    </message>
    <message>
        <source>the task %1</source>
        <translation>il task %1</translation>
    </message>
    <message>
        <source>the in-genre tasks</source>
        <translation>i task intra-genere</translation>
    </message>
    <message>
        <source>the cross-genre tasks</source>
        <translation>i task inter-genere</translation>
    </message>
    <message>
        <source>In development for %1</source>
        <translation>In sviluppo per %1</translation>
    </message>
    <message>
        <source>%1, %2 is not reliably better or worse than %3</source>
        <translation>%1, %2 non è sicuramente né migliore né peggiore di %3</translation>
    </message>
    <message>
        <source>%1, %2 is better than %3</source>
        <translation>%1, %2 è migliore di %3</translation>
    </message>
    <message>
        <source>%1, %2 is worse than %3</source>
        <translation>%1, %2 è peggiore di %3</translation>
    </message>
    <message>
        <source>skew</source>
        <translation>sbilanciamento</translation>
    </message>
    <message>
        <source>%1: %2 goes from %3 to %4 (%5).</source>
        <translation>%1: %2 passa da %3 a %4 (%5).</translation>
    </message>
    <message>
        <source>%1 and %2 have no task with gold in common.</source>
        <translation>%1 e %2 non hanno in comune alcun task con etichette vere.</translation>
    </message>
    <message>
        <source>There are no development scores: they need two systems that Ductus trained, and training documents apart from the tested ones.</source>
        <translation>Non ci sono punteggi di sviluppo: servono due sistemi addestrati da Ductus, e documenti di addestramento distinti da quelli di test.</translation>
    </message>
    <message numerus="yes">
        <source>%n variants have been</source>
        <translation>
            <numerusform>%n variante è stata valutata</numerusform>
            <numerusform>%n varianti sono state valutate</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, for want of gold or of one system&apos;s predictions: %1.</source>
        <translation>Esclusi, per mancanza di etichette vere o delle predizioni di un sistema: %1.</translation>
    </message>
    <message>
        <source>The task %1 has no class %2.</source>
        <translation>Il task %1 non ha la classe %2.</translation>
    </message>
    <message>
        <source>absent words</source>
        <translation>parole assenti</translation>
    </message>
    <message>
        <source>with words of the other classes</source>
        <translation>con parole delle altre classi</translation>
    </message>
    <message numerus="yes">
        <source>%n other classes</source>
        <translation>
            <numerusform>%n altra classe</numerusform>
            <numerusform>%n altre classi</numerusform>
        </translation>
    </message>
    <message>
        <source>Exact split of the move in mean score from training to test, each feature’s part spread over the tokens it covers. ↓ marks a word that counts by being rarer in the test documents. One fitted model; no intervals.</source>
        <translation>Scomposizione esatta dello spostamento del punteggio medio dall’addestramento al test, con la parte di ogni tratto ripartita sui token che copre. ↓ segna una parola che conta perché è più rara nei documenti di test. Un solo modello; nessun intervallo.</translation>
    </message>
    <message>
        <source>↓ rarer in the test documents</source>
        <translation>↓ più rara nei documenti di test</translation>
    </message>
    <message>
        <source>From the training to the test documents, the mean score for %1 moves by %2, from %3 to %4.</source>
        <translation>Dai documenti di addestramento a quelli di test, il punteggio medio per %1 si sposta di %2, da %3 a %4.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 per %2</translation>
    </message>
    <message>
        <source>%1: the imported attributions by word</source>
        <translation>%1: le attribuzioni importate, per parola</translation>
    </message>
    <message>
        <source>Each word&apos;s attributions for %1, summed and divided by the %2 that have any.</source>
        <translation>Le attribuzioni di ogni parola per %1, sommate e divise per i %2 che ne hanno.</translation>
    </message>
    <message>
        <source>Mean attribution</source>
        <translation>Attribuzione media</translation>
    </message>
    <message>
        <source>The attributions imported with %1 weigh most on %2.</source>
        <translation>Le attribuzioni importate con %1 pesano soprattutto su %2.</translation>
    </message>
    <message>
        <source>%1: the cue words of a surrogate</source>
        <translation>%1: le parole spia di un surrogato</translation>
    </message>
    <message>
        <source>Not the system itself, but a linear model of words that imitates %1. A cue may stand for something else that comes with it.</source>
        <translation>Non il sistema stesso, ma un modello lineare di parole che imita %1. Una parola spia può stare per qualcos’altro che l’accompagna.</translation>
    </message>
    <message>
        <source>Its weight for %1, times the standard deviation of its value</source>
        <translation>Il suo peso per %1, per la deviazione standard del suo valore</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effetto</translation>
    </message>
    <message>
        <source>What it adds, on average, to a document that has it</source>
        <translation>Quanto aggiunge, in media, a un documento che la contiene</translation>
    </message>
    <message>
        <source>Those of them that the system gave this class</source>
        <translation>Quelli tra essi a cui il sistema ha dato questa classe</translation>
    </message>
    <message>
        <source>Effect on the surrogate&apos;s score for %1</source>
        <translation>Effetto sul punteggio del surrogato per %1</translation>
    </message>
    <message>
        <source>A surrogate imitates %1. Its strongest cues are %2.</source>
        <translation>Un surrogato imita %1. Le sue parole spia più forti sono %2.</translation>
    </message>
    <message>
        <source>This learner has no weights. In any one document, the reader shows the model&apos;s own evidence, by occlusion.</source>
        <translation>Questo algoritmo non ha pesi. In ogni singolo documento il lettore mostra gli indizi del modello stesso, per occlusione.</translation>
    </message>
    <message>
        <source>missed by %1 of %2 seeds</source>
        <translation>sbagliati da %1 semi su %2</translation>
    </message>
    <message>
        <source>missed by any</source>
        <translation>sbagliati da almeno uno</translation>
    </message>
    <message>
        <source>%1: errors by how many seeds make them</source>
        <translation>%1: errori per numero di semi che li commettono</translation>
    </message>
    <message>
        <source>An error that every seed makes is the system&apos;s; one that few make is partly chance.</source>
        <translation>Un errore commesso da ogni seme è del sistema; uno commesso da pochi è in parte un caso.</translation>
    </message>
    <message>
        <source>Of %1 errors, %2 go to %3, whose share of the training documents is %4.</source>
        <translation>Su %1 errori, %2 vanno a %3, la cui quota dei documenti di addestramento è %4.</translation>
    </message>
    <message>
        <source>Mean z-score in the class</source>
        <translation>Punteggio z medio nella classe</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>punteggio z</translation>
    </message>
    <message>
        <source>An imported system cannot be trained again here. Try a change in your own code, import its predictions under another name, and compare the two.</source>
        <translation>Un sistema importato non si può riaddestrare qui. Prova una modifica nel tuo codice, importane le predizioni con un altro nome e confronta i due.</translation>
    </message>
    <message>
        <source>No remedy fits what was found in this run.</source>
        <translation>Nessun rimedio si adatta a quanto trovato in questa esecuzione.</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>Rimedi</translation>
    </message>
    <message>
        <source>Each makes a copy of the system that differs in that setting alone.</source>
        <translation>Ognuno crea una copia del sistema che differisce solo per quell’impostazione.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Rimedio</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Che cosa è emerso</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Names the remedy on the command line</source>
        <translation>Il nome del rimedio nella riga di comando</translation>
    </message>
    <message>
        <source>%1 what was found in %2. %3 scored on this test set so far.</source>
        <translation>%1 a quanto trovato in %2. Finora %3 su questo insieme di test.</translation>
    </message>
    <message numerus="yes">
        <source>%n remedies fit</source>
        <translation>
            <numerusform>%n rimedio si adatta</numerusform>
            <numerusform>%n rimedi si adattano</numerusform>
        </translation>
    </message>
    <message>
        <source>Re-centring looks at the unlabelled test texts, and assumes that their classes are as common as in training. Its runs are marked transductive.</source>
        <translation>Il ricentramento guarda i testi di test senza etichette, e presume che le loro classi siano frequenti come nell’addestramento. Le sue esecuzioni sono segnate come trasduttive.</translation>
    </message>
    <message>
        <source>%1: the errors of %2 by category</source>
        <translation>%1: gli errori di %2 per categoria</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Of the sampled errors that have a tag</source>
        <translation>Degli errori del campione che hanno un tag</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Esempio</translation>
    </message>
    <message>
        <source>The first that was drawn, or the first with a note</source>
        <translation>Il primo estratto, o il primo con una nota</translation>
    </message>
    <message>
        <source>%1 (%2 taken for %3)</source>
        <translation>%1 (%2 scambiato per %3)</translation>
    </message>
    <message>
        <source>All tagged</source>
        <translation>Tutti quelli con tag</translation>
    </message>
    <message>
        <source>sampled errors with a tag</source>
        <translation>errori del campione con un tag</translation>
    </message>
    <message>
        <source>Share of the tagged errors (%)</source>
        <translation>Quota degli errori con tag (%)</translation>
    </message>
    <message>
        <source>a sample of the errors, in the order drawn</source>
        <translation>un campione degli errori, in ordine di estrazione</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>estrazione</translation>
    </message>
    <message>
        <source>%1 of %2 sampled errors tagged.</source>
        <translation>Errori del campione con tag: %1 su %2.</translation>
    </message>
    <message>
        <source>The commonest category is %1, with %2.</source>
        <translation>La categoria più frequente è %1, con %2.</translation>
    </message>
    <message>
        <source>Read the sample in the window, in the order drawn. Press T to type a category, 1 to 9 for one in use, and the down arrow for the next error.</source>
        <translation>Leggi il campione nella finestra, in ordine di estrazione. Premi T per scrivere una categoria, da 1 a 9 per una già in uso, e la freccia giù per l’errore successivo.</translation>
    </message>
    <message>
        <source>The run on %1</source>
        <translation>L’esecuzione su %1</translation>
    </message>
    <message>
        <source>that of %1 on %2</source>
        <translation>quella di %1 su %2</translation>
    </message>
    <message>
        <source>At the run’s own threshold, the %2 on %1 is %3</source>
        <translation>Alla soglia propria dell’esecuzione, %2 su %1 è %3</translation>
    </message>
    <message>
        <source>What-if: at threshold %1, the %3 on %2 is %4, not %5</source>
        <translation>Ipotesi: alla soglia %1, %3 su %2 è %4, non %5</translation>
    </message>
    <message>
        <source>%1 was imported, so it cannot be trained on single genres.</source>
        <translation>%1 è stato importato, quindi non si può addestrare su singoli generi.</translation>
    </message>
    <message>
        <source>Attributions for %1, as imported with %2.</source>
        <translation>Attribuzioni per %1, come importate con %2.</translation>
    </message>
    <message>
        <source>From a surrogate, not from the system itself: a linear model of words that imitates %1.</source>
        <translation>Da un surrogato, non dal sistema stesso: un modello lineare di parole che imita %1.</translation>
    </message>
    <message>
        <source>Outside the passages that matter most, %1 were left out at a time.</source>
        <translation>Fuori dai passi che contano di più, sono state tolte %1 alla volta.</translation>
    </message>
    <message>
        <source>Delta is %1. The text&apos;s words (%2) and those that it lacks (%3) bring it %4 nearer to %5 than to the average class.</source>
        <translation>Il Delta è %1. Le parole del testo (%2) e quelle che gli mancano (%3) lo avvicinano a %5 di %4 più che alla classe media.</translation>
    </message>
    <message>
        <source>The surrogate of %1 leans to %2 (%3).</source>
        <translation>Il surrogato di %1 propende per %2 (%3).</translation>
    </message>
    <message>
        <source>The surrogate of %1 gives %2 a score of %3.</source>
        <translation>Il surrogato di %1 dà a %2 un punteggio di %3.</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Un tag qualsiasi</translation>
    </message>
    <message>
        <source>Documents that have at least one tag</source>
        <translation>Documenti che hanno almeno un tag</translation>
    </message>
    <message>
        <source>%1 · with a tag</source>
        <translation>%1 · con un tag</translation>
    </message>
    <message>
        <source>Tags among the tagged documents</source>
        <translation>I tag tra i documenti che ne hanno</translation>
    </message>
    <message>
        <source>A document may have several tags. The intervals hold only if the documents were drawn at random.</source>
        <translation>Un documento può avere più tag. Gli intervalli valgono solo se i documenti sono stati estratti a caso.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Of the documents that have a tag</source>
        <translation>Dei documenti che hanno un tag</translation>
    </message>
    <message>
        <source>with a tag</source>
        <translation>con un tag</translation>
    </message>
    <message>
        <source>Systems, numbered from the best</source>
        <translation>Sistemi, numerati dal migliore</translation>
    </message>
    <message>
        <source>Mean macro F1</source>
        <translation>Macro F1 media</translation>
    </message>
    <message>
        <source>Mean skew</source>
        <translation>Sbilanciamento medio</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DS</translation>
    </message>
    <message>
        <source>%1: the p of a paired test, with Holm&apos;s correction over all pairs. Dark: the column&apos;s system is better than the row&apos;s, at the 5% level.</source>
        <translation>%1: la p di un test appaiato, con la correzione di Holm su tutte le coppie. Scuro: il sistema della colonna è migliore di quello della riga, al livello del 5%.</translation>
    </message>
    <message>
        <source>, and is better than every system that can be tested against it</source>
        <translation>, ed è migliore di ogni sistema con cui si può confrontare</translation>
    </message>
    <message>
        <source>a mean skew of %1</source>
        <translation>uno sbilanciamento medio di %1</translation>
    </message>
    <message>
        <source>a skew of %1</source>
        <translation>uno sbilanciamento di %1</translation>
    </message>
    <message>
        <source>A system with several seeds has their mean, and counts once in the tests. Agreement and votes use its current seed.</source>
        <translation>Un sistema con più semi ne ha la media, e conta una sola volta nei test. Accordo e voti usano il suo seme corrente.</translation>
    </message>
    <message>
        <source>The largest excess of a class&apos;s predicted share over its true share</source>
        <translation>Il massimo eccesso della quota predetta di una classe sulla sua quota vera</translation>
    </message>
    <message>
        <source>%1, ranked by its unweighted mean over the genres.</source>
        <translation>%1, in ordine di media non pesata sui generi.</translation>
    </message>
    <message>
        <source>%1, ranked by its mean over the problems.</source>
        <translation>%1, in ordine di media sui problemi.</translation>
    </message>
    <message>
        <source>%1, ranked by skew.</source>
        <translation>%1, in ordine di sbilanciamento.</translation>
    </message>
    <message>
        <source>The unweighted mean over the genres</source>
        <translation>La media non pesata sui generi</translation>
    </message>
    <message>
        <source>The mean over the problems</source>
        <translation>La media sui problemi</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semi</translation>
    </message>
    <message>
        <source>%1: the standard deviation between seeds</source>
        <translation>%1: la deviazione standard tra i semi</translation>
    </message>
    <message>
        <source>which documents?</source>
        <translation>quali documenti?</translation>
    </message>
    <message>
        <source>which classes?</source>
        <translation>quali classi?</translation>
    </message>
    <message>
        <source>which column?</source>
        <translation>quale colonna?</translation>
    </message>
    <message numerus="yes">
        <source>%n faults</source>
        <translation>
            <numerusform>%n difetto</numerusform>
            <numerusform>%n difetti</numerusform>
        </translation>
    </message>
    <message>
        <source>attributions</source>
        <translation>attribuzioni</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, seme %2</translation>
    </message>
    <message numerus="yes">
        <source>%n sets of predictions</source>
        <translation>
            <numerusform>%n insieme di predizioni</numerusform>
            <numerusform>%n insiemi di predizioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n need a choice.</source>
        <translation>
            <numerusform>%n richiede una scelta.</numerusform>
            <numerusform>%n richiedono una scelta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first rows, joined %1</source>
        <translation>Le prime righe, abbinate %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Id in the file</source>
        <translation>Id nel file</translation>
    </message>
    <message>
        <source>Pages show the current run of each system and task. Rankings and comparisons take the mean over its seeds.</source>
        <translation>Le pagine mostrano l’esecuzione corrente di ogni sistema e task. Classifiche e confronti prendono la media sui suoi semi.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>nascosto</translation>
    </message>
    <message>
        <source>With several seeds, a cell shows their mean ± standard deviation.</source>
        <translation>Con più semi, una cella mostra la loro media ± deviazione standard.</translation>
    </message>
    <message>
        <source>Over %1 seeds, the accuracy of %2 on the task %3 is %4 ± %5.</source>
        <translation>Su %1 semi, l’accuratezza di %2 nel task %3 è %4 ± %5.</translation>
    </message>
    <message>
        <source>Over %1 seeds, the mean accuracy of %2 on %3 is %4 ± %5.</source>
        <translation>Su %1 semi, l’accuratezza media di %2 in %3 è %4 ± %5.</translation>
    </message>
    <message>
        <source>missed by every seed</source>
        <translation>sbagliati da ogni seme</translation>
    </message>
    <message>
        <source>Mean over seeds</source>
        <translation>Media sui semi</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Escursione</translation>
    </message>
    <message numerus="yes">
        <source>%n seeds</source>
        <translation>
            <numerusform>%n seme</numerusform>
            <numerusform>%n semi</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy of %1 over seeds</source>
        <translation>Accuratezza di %1 sui semi</translation>
    </message>
    <message>
        <source>The 95% intervals allow for both the test documents and the spread between seeds.</source>
        <translation>Gli intervalli al 95% tengono conto sia dei documenti di test sia della variazione tra i semi.</translation>
    </message>
    <message>
        <source>by how many of %1 seeds miss them</source>
        <translation>secondo quanti dei %1 semi li sbagliano</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>errori</translation>
    </message>
    <message>
        <source>The standard deviation between seeds</source>
        <translation>La deviazione standard tra i semi</translation>
    </message>
    <message>
        <source>Rankings and comparisons use these means. The other tables show the current seed.</source>
        <translation>Classifiche e confronti usano queste medie. Le altre tabelle mostrano il seme corrente.</translation>
    </message>
    <message>
        <source>F1 SD</source>
        <translation>DS di F1</translation>
    </message>
    <message>
        <source>Missed by any</source>
        <translation>Sbagliati da qualcuno</translation>
    </message>
    <message>
        <source>Documents that at least one seed gets wrong</source>
        <translation>Documenti che almeno un seme sbaglia</translation>
    </message>
    <message>
        <source>By all</source>
        <translation>Da tutti</translation>
    </message>
    <message>
        <source>Documents that every seed gets wrong</source>
        <translation>Documenti che ogni seme sbaglia</translation>
    </message>
    <message>
        <source>With the current seed alone: %1</source>
        <translation>Con il solo seme corrente: %1</translation>
    </message>
    <message>
        <source>The study has no system %1.</source>
        <translation>Lo studio non ha il sistema %1.</translation>
    </message>
    <message>
        <source>The system needs a name.</source>
        <translation>Il sistema ha bisogno di un nome.</translation>
    </message>
    <message>
        <source>%1 is the name of another system or of a built-in recipe.</source>
        <translation>%1 è il nome di un altro sistema o di una ricetta predefinita.</translation>
    </message>
    <message>
        <source>%1 is not the size of a sample.</source>
        <translation>%1 non è la dimensione di un campione.</translation>
    </message>
    <message>
        <source>Write errors:50, or errors:50/7 for the seed 7.</source>
        <translation>Scrivi errors:50, oppure errors:50/7 per il seme 7.</translation>
    </message>
    <message>
        <source>&amp;Development scores first</source>
        <translation>&amp;Prima i punteggi di sviluppo</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>Misu&amp;ra</translation>
    </message>
    <message>
        <source>Train both systems again, and score them on training documents that are held out</source>
        <translation>Riaddestra i due sistemi, e valutali su documenti di addestramento tenuti da parte</translation>
    </message>
    <message>
        <source>no other system</source>
        <translation>nessun altro sistema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>in %1, the task with the largest skew</source>
        <translation>in %1, il task più sbilanciato</translation>
    </message>
    <message>
        <source>Finding remedies</source>
        <translation>Ricerca dei rimedi</translation>
    </message>
    <message>
        <source>Makes the system %1, and compares the two.</source>
        <translation>Crea il sistema %1, e confronta i due.</translation>
    </message>
    <message>
        <source>&amp;Read and tag</source>
        <translation>&amp;Leggi e assegna tag</translation>
    </message>
    <message>
        <source>Errors tagged</source>
        <translation>Errori con tag</translation>
    </message>
    <message>
        <source>Sample si&amp;ze</source>
        <translation>&amp;Dimensione del campione</translation>
    </message>
    <message>
        <source>Type or paste a text to see how a surrogate of this system scores it.</source>
        <translation>Scrivi o incolla un testo per vedere come lo valuta un surrogato di questo sistema.</translation>
    </message>
    <message>
        <source>The task&apos;s rules</source>
        <translation>Le regole del task</translation>
    </message>
    <message>
        <source>Leave out the documents of every finding but shifts of length or habit and likely wrong labels, as -audit:* does</source>
        <translation>Escludi i documenti di ogni rilievo tranne gli scarti di lunghezza o di abitudine e le etichette forse sbagliate, come fa -audit:*</translation>
    </message>
    <message>
        <source>Rank &amp;by</source>
        <translation>&amp;Ordina per</translation>
    </message>
    <message>
        <source>Test &amp;set</source>
        <translation>I&amp;nsieme di test</translation>
    </message>
    <message>
        <source>&amp;Rename system…</source>
        <translation>&amp;Rinomina sistema…</translation>
    </message>
    <message>
        <source>Delete s&amp;ystem…</source>
        <translation>Elimina s&amp;istema…</translation>
    </message>
    <message>
        <source>Systems and their runs</source>
        <translation>I sistemi e le loro esecuzioni</translation>
    </message>
    <message>
        <source>Pages show the current run of each system and task. A hidden system stays in the study, but in no score or ranking.</source>
        <translation>Le pagine mostrano l’esecuzione corrente di ogni sistema e task. Un sistema nascosto resta nello studio, ma in nessun punteggio o classifica.</translation>
    </message>
    <message>
        <source>S&amp;how system</source>
        <translation>&amp;Mostra sistema</translation>
    </message>
    <message>
        <source>&amp;Hide system</source>
        <translation>&amp;Nascondi sistema</translation>
    </message>
    <message>
        <source>New name for the system</source>
        <translation>Nuovo nome del sistema</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>Train with so many seeds, as one system with a mean and a spread</source>
        <translation>Addestra con tanti semi, come un solo sistema con media e dispersione</translation>
    </message>
    <message>
        <source>Trying a remedy</source>
        <translation>Prova di un rimedio</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Cambio di nome</translation>
    </message>
    <message>
        <source>Choose the answer column above.</source>
        <translation>Scegli qui sopra la colonna delle risposte.</translation>
    </message>
    <message>
        <source>Choose the class of each number under Classes.</source>
        <translation>Scegli la classe di ogni numero sotto Classi.</translation>
    </message>
    <message>
        <source>Choose how to join the rows above, and check them against the texts below.</source>
        <translation>Scegli qui sopra come abbinare le righe, e verificale con i testi qui sotto.</translation>
    </message>
    <message>
        <source>Files of the same system and task are its seeds</source>
        <translation>I file dello stesso sistema e task sono i suoi semi</translation>
    </message>
    <message>
        <source>Tables, workbooks, JSON Lines, one answer on each line, shared-task submissions, or archives of them. Files named like bert_seed1 and bert_seed2 are one system.</source>
        <translation>Tabelle, cartelle di lavoro, JSON Lines, una risposta per riga, invii a shared task, o archivi che li contengono. File con nomi come bert_seed1 e bert_seed2 sono un solo sistema.</translation>
    </message>
    <message>
        <source>First rows, with their documents</source>
        <translation>Le prime righe, con i loro documenti</translation>
    </message>
    <message>
        <source>I&amp;d column</source>
        <translation>Colonna &amp;degli id</translation>
    </message>
    <message>
        <source>A&amp;nswer column</source>
        <translation>Colonna delle ris&amp;poste</translation>
    </message>
    <message>
        <source>&amp;Join rows</source>
        <translation>A&amp;bbina le righe</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Nel file</translation>
    </message>
    <message>
        <source>Numbers follow the sorted classes</source>
        <translation>I numeri seguono le classi in ordine alfabetico</translation>
    </message>
    <message>
        <source>As scikit-learn numbers them</source>
        <translation>Come le numera scikit-learn</translation>
    </message>
    <message>
        <source>C&amp;lasses</source>
        <translation>C&amp;lassi</translation>
    </message>
    <message>
        <source>the best score</source>
        <translation>il punteggio migliore</translation>
    </message>
    <message>
        <source>Class for %1</source>
        <translation>Classe per %1</translation>
    </message>
    <message>
        <source>The system %1 is hidden.</source>
        <translation>Il sistema %1 è nascosto.</translation>
    </message>
    <message>
        <source>%1 is neither a system of the source nor a recipe.</source>
        <translation>%1 non è né un sistema della fonte né una ricetta.</translation>
    </message>
    <message>
        <source>A system cannot be compared with itself.</source>
        <translation>Un sistema non si può confrontare con sé stesso.</translation>
    </message>
    <message>
        <source>Name two, or give each recipe its own name.</source>
        <translation>Indicane due, o dai a ogni ricetta un nome proprio.</translation>
    </message>
    <message>
        <source>remedy</source>
        <translation>rimedio</translation>
    </message>
    <message>
        <source>The tasks %1 and %2 have no test document in common.</source>
        <translation>I task %1 e %2 non hanno alcun documento di test in comune.</translation>
    </message>
    <message>
        <source>For that, add %1.</source>
        <translation>Per farlo, aggiungi %1.</translation>
    </message>
    <message>
        <source>The corpus has no class %1.</source>
        <translation>Il corpus non ha la classe %1.</translation>
    </message>
    <message>
        <source>%1 needs the corpus’s language. Name it under File › Open with options, or with --language.</source>
        <translation>%1 richiede la lingua del corpus. Indicala in File › Apri con opzioni, o con --language.</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>Le linee sono intervalli al 95%.</translation>
    </message>
    <message>
        <source>With several seeds, a score is their mean ± the standard deviation between them.</source>
        <translation>Con più semi, un punteggio è la loro media ± la deviazione standard tra di essi.</translation>
    </message>
    <message>
        <source>%1 scored on this test set. Choose among them on other documents than these: the best of several looks better here than it is.</source>
        <translation>%1 su questo insieme di test. Scegli su documenti diversi da questi: qui la migliore tra molte sembra migliore di quanto sia.</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>In the %1 wrongly given to %2, most comes from %3.</source>
        <translation>Nei %1 assegnati per errore a %2, il contributo maggiore viene da %3.</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Aggiunge</translation>
    </message>
    <message>
        <source>Wrongly</source>
        <translation>Per errore</translation>
    </message>
    <message>
        <source>Those of them that belong to another class</source>
        <translation>Quelli tra essi che appartengono a un’altra classe</translation>
    </message>
    <message>
        <source>In brackets, how many of the training documents that have it are of the class. In character n-grams, · is a space, ° a no-break space, ¶ a line end and * a masked letter. Aa stands for any capitalised word.</source>
        <translation>Tra parentesi, quanti dei documenti di addestramento che la contengono sono della classe. Negli n-grammi di caratteri, · è uno spazio, ° uno spazio indivisibile, ¶ un fine riga e * una lettera mascherata. Aa sta per una qualsiasi parola con l’iniziale maiuscola.</translation>
    </message>
    <message>
        <source>Shares of the %1 tagged, in a random sample of %2 of the %3 errors (drawn with seed %4), with 95% Wilson intervals. An error may have several tags.</source>
        <translation>Quote dei %1 con tag, in un campione casuale di %2 dei %3 errori (estratto con il seme %4), con intervalli di Wilson al 95%. Un errore può avere più tag.</translation>
    </message>
    <message>
        <source>Score densities by true class, each row scaled to its peak. AUC with DeLong’s or Newcombe’s 95% interval; 0.50 is chance.</source>
        <translation>Densità dei punteggi per classe reale, ogni riga in scala sul proprio picco. AUC con intervallo di DeLong o di Newcombe al 95%; 0,50 equivale al caso.</translation>
    </message>
    <message>
        <source>The model’s own answers</source>
        <translation>Le risposte del modello</translation>
    </message>
    <message>
        <source>The answers depend on the other classes’ scores too, so their dot may lie off the curve.</source>
        <translation>Le risposte dipendono anche dai punteggi delle altre classi, quindi il loro punto può stare fuori dalla curva.</translation>
    </message>
    <message>
        <source>Raw error follows the label mix when a model favours one class; balanced error does not. It covers, on both sides, only the classes with five documents inside and outside the slice.</source>
        <translation>L’errore grezzo segue la composizione delle etichette quando un modello favorisce una classe; quello bilanciato no. Copre, da entrambi i lati, solo le classi con cinque documenti dentro e fuori dal sottogruppo.</translation>
    </message>
    <message>
        <source>A dash marks what could not be run:</source>
        <translation>Un trattino indica ciò che non si è potuto eseguire:</translation>
    </message>
    <message>
        <source>Adds to the class’s lead</source>
        <translation>Contributo al vantaggio della classe</translation>
    </message>
    <message>
        <source>A word’s mean part of the score in this class’s training documents, less that in the others’. ↓ marks a word that mainly counts against the class where others use it.</source>
        <translation>La parte media del punteggio dovuta a una parola nei documenti di addestramento di questa classe, meno quella negli altri. ↓ segna una parola che conta soprattutto contro la classe quando la usano gli altri.</translation>
    </message>
    <message>
        <source>%1, of which %2</source>
        <translation>%1, di cui %2</translation>
    </message>
    <message>
        <source>%1 labelled by %2 in %3 classes.</source>
        <translation>%1 etichettati per %2 in %3 classi.</translation>
    </message>
    <message>
        <source>%1 labelled %2.</source>
        <translation>%1 etichettati %2.</translation>
    </message>
    <message>
        <source>%1, the model gets %2 of %3 right.</source>
        <translation>%1, il modello ha un’accuratezza del %2 su %3.</translation>
    </message>
    <message>
        <source>Left out for want of true labels: %1.</source>
        <translation>Esclusi per mancanza di etichette vere: %1.</translation>
    </message>
    <message>
        <source>ranges from %1 to %2</source>
        <translation>va da %1 a %2</translation>
    </message>
    <message>
        <source>Classes in precision</source>
        <translation>Classi nella precisione</translation>
    </message>
    <message>
        <source>This page shows seed %1.</source>
        <translation>Questa pagina mostra il seme %1.</translation>
    </message>
    <message>
        <source>%1: predicted shares</source>
        <translation>%1: quote predette</translation>
    </message>
    <message>
        <source>See what the model relies on.</source>
        <translation>Guarda su che cosa si basa il modello.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers for held-out training documents</source>
        <translation>
            <numerusform>%n risposta su documenti di addestramento tenuti da parte</numerusform>
            <numerusform>%n risposte su documenti di addestramento tenuti da parte</numerusform>
        </translation>
    </message>
    <message>
        <source>These figures pool its %1 models, so a document may count in several.</source>
        <translation>Queste cifre riuniscono i suoi %1 modelli, quindi un documento può contare in più d’uno.</translation>
    </message>
    <message>
        <source>%1 was right in %2 of %3.</source>
        <translation>%1 ha avuto ragione nel %2 di %3.</translation>
    </message>
    <message>
        <source>%1 gave most weight to %2, and was right in %3 of %4, on which it also tuned itself.</source>
        <translation>%1 ha dato più peso a %2 e ha avuto ragione nel %3 di %4, su cui si è anche messo a punto.</translation>
    </message>
    <message>
        <source>Documents and diagnoses are of this seed. History, on the Runs page, chooses another.</source>
        <translation>Documenti e diagnosi sono di questo seme. Cronologia, nella pagina Esecuzioni, ne sceglie un altro.</translation>
    </message>
    <message>
        <source>The results of %1 have other columns or panels.</source>
        <translation>I risultati di %1 hanno altre colonne o altri pannelli.</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>Non mostrati: %1.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>Sono le prime %1 righe su %2.</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>intervallo</translation>
    </message>
    <message>
        <source>below</source>
        <translation>sotto</translation>
    </message>
    <message>
        <source>%1, new</source>
        <translation>%1, nuovo</translation>
    </message>
    <message>
        <source>%1, now gone</source>
        <translation>%1, ora assente</translation>
    </message>
    <message>
        <source>The columns give %1.</source>
        <translation>Le colonne riportano %1.</translation>
    </message>
    <message>
        <source>Results on %1</source>
        <translation>Risultati su %1</translation>
    </message>
    <message>
        <source>Frozen, since the study cannot make it again. It keeps the numbers that it was pinned with.</source>
        <translation>Congelato, perché lo studio non può ricrearlo. Conserva i numeri con cui è stato fissato.</translation>
    </message>
    <message>
        <source>Frozen. %1</source>
        <translation>Congelato. %1</translation>
    </message>
    <message>
        <source>Frozen, and the study now differs: %1.</source>
        <translation>Congelato, e ora lo studio differisce: %1.</translation>
    </message>
    <message>
        <source>Updated: %1. Check that your own words still hold.</source>
        <translation>Aggiornato: %1. Controlla che le tue parole valgano ancora.</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Aggiornato: %1.</translation>
    </message>
    <message>
        <source>The study no longer gives %1.</source>
        <translation>Lo studio non produce più %1.</translation>
    </message>
    <message>
        <source>Only figures can be joined, and only one of them may have panels.</source>
        <translation>Si possono unire solo figure, e solo una di esse può avere pannelli.</translation>
    </message>
    <message>
        <source>Further tables and figures</source>
        <translation>Altre tabelle e figure</translation>
    </message>
    <message>
        <source>Changed since the last export to this folder: %1.</source>
        <translation>Cambiati dall’ultima esportazione in questa cartella: %1.</translation>
    </message>
    <message>
        <source>Removed %1 of pins that are gone.</source>
        <translation>Degli elementi non più fissati si sono rimossi %1.</translation>
    </message>
    <message>
        <source>The study has no run of %1 on %2.</source>
        <translation>Lo studio non ha esecuzioni di %1 su %2.</translation>
    </message>
    <message>
        <source>Main numbers</source>
        <translation>Numeri principali</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>%1, the accuracy at the model’s own threshold is %2</source>
        <translation>%1, l’accuratezza alla soglia del modello è %2</translation>
    </message>
    <message>
        <source>%2, the accuracy at the what-if threshold %1 would be %3, not %4</source>
        <translation>%2, l’accuratezza alla soglia ipotetica %1 sarebbe %3, non %4</translation>
    </message>
    <message>
        <source>Rows: true; columns: predicted. Cells give the share of their row, and the count. Any other threshold is a what-if that uses the test labels, and is not a result.</source>
        <translation>Righe: classe vera; colonne: predetta. Le celle danno la quota della riga e il conteggio. Ogni altra soglia è un’ipotesi che usa le etichette di test, e non è un risultato.</translation>
    </message>
    <message>
        <source>Tokens are words, numbers, punctuation marks, emoji and redactions. Lengths are in words, and an empty document has nothing but white space.</source>
        <translation>I token sono parole, numeri, segni di punteggiatura, emoji e omissis. Le lunghezze sono in parole, e un documento vuoto contiene solo spazi.</translation>
    </message>
    <message>
        <source>A document is in training if any task trains on it.</source>
        <translation>Un documento è in addestramento se almeno un task si addestra su di esso.</translation>
    </message>
    <message>
        <source>In a closed task every test class is in training, in an open one some are not, and verification has one known author. A task is labelled if every test document has its true label.</source>
        <translation>In un task chiuso ogni classe di test è in addestramento, in uno aperto alcune non lo sono, e la verifica ha un solo autore noto. Un task è etichettato se ogni documento di test ha la sua etichetta vera.</translation>
    </message>
    <message>
        <source>Ties share a rank, and the best values are in bold.</source>
        <translation>A parità di punteggio la posizione è la stessa, e i valori migliori sono in grassetto.</translation>
    </message>
    <message>
        <source>P and R are precision and recall; macro scores average over authors, and micro scores pool the documents.</source>
        <translation>P e R sono precisione e richiamo; i punteggi macro sono medie sugli autori, quelli micro riuniscono i documenti.</translation>
    </message>
    <message>
        <source>Macro precision leaves out authors who were never predicted.</source>
        <translation>La precisione macro esclude gli autori mai predetti.</translation>
    </message>
    <message>
        <source>SD is the standard deviation between seeds.</source>
        <translation>DS è la deviazione standard tra i semi.</translation>
    </message>
    <message>
        <source>The drop is in-genre minus cross-genre, and p comes from a paired test with Holm’s correction over the systems.</source>
        <translation>Il calo è intra-genere meno inter-genere, e p viene da un test appaiato con la correzione di Holm sui sistemi.</translation>
    </message>
    <message>
        <source>Training, test and predicted are numbers of documents, and the intervals are Wilson’s at 95%.</source>
        <translation>Addestramento, test e predetti sono numeri di documenti, e gli intervalli sono di Wilson al 95%.</translation>
    </message>
    <message>
        <source>Δ: in minus cross, paired bootstrap; p: McNemar, Holm-corrected. Mean Δ over genres: %1 points.</source>
        <translation>Δ: intra meno inter, bootstrap appaiato; p: McNemar, con correzione di Holm. Δ medio sui generi: %1 punti.</translation>
    </message>
    <message>
        <source>Δ is in-genre minus cross-genre accuracy, with a paired bootstrap interval, and p comes from McNemar’s test with Holm’s correction. The last columns count the documents that only one of the two models gets right.</source>
        <translation>Δ è l’accuratezza intra-genere meno quella inter-genere, con un intervallo bootstrap appaiato, e p viene dal test di McNemar con la correzione di Holm. Le ultime colonne contano i documenti che solo uno dei due modelli classifica bene.</translation>
    </message>
    <message>
        <source>The last column counts all test documents of the true class.</source>
        <translation>L’ultima colonna conta tutti i documenti di test della classe vera.</translation>
    </message>
    <message>
        <source>Rows: true; columns: predicted. Cells give the share of their row, and the count.</source>
        <translation>Righe: classe vera; colonne: predetta. Le celle danno la quota della riga e il conteggio.</translation>
    </message>
    <message>
        <source>The rejected share has a Wilson interval. AUC tells how well the confidence ranks known authors above outsiders, and below the threshold the answer is Someone else.</source>
        <translation>La quota respinta ha un intervallo di Wilson. L’AUC dice quanto bene la confidenza pone gli autori noti sopra gli estranei, e sotto la soglia la risposta è Qualcun altro.</translation>
    </message>
    <message>
        <source>Positives are the known author’s test documents. c@1 credits each unanswered document at the accuracy, and F0.5u favours precision and counts no answer as a miss.</source>
        <translation>I positivi sono i documenti di test dell’autore noto. c@1 accredita ogni documento senza risposta con l’accuratezza, e F0.5u favorisce la precisione e conta una mancata risposta come errore.</translation>
    </message>
    <message>
        <source>%1. Ranges are 95% intervals, and * marks a score with a caution.</source>
        <translation>%1. Gli estremi sono intervalli al 95%, e * segna un punteggio con un’avvertenza.</translation>
    </message>
    <message>
        <source>Intervals are Wilson’s, and macro F1 is the mean over the true classes.</source>
        <translation>Gli intervalli sono di Wilson, e la F1 macro è la media sulle classi vere.</translation>
    </message>
    <message>
        <source>A class is over-predicted if its share of the predictions exceeds its true share by more than chance.</source>
        <translation>Una classe è predetta in eccesso se la sua quota di predizioni supera quella vera più di quanto spieghi il caso.</translation>
    </message>
    <message>
        <source>Micro scores pool all documents, macro scores count each class once, and weighted scores count it by its size.</source>
        <translation>I punteggi micro riuniscono tutti i documenti, quelli macro contano ogni classe una volta e quelli pesati la contano secondo la sua dimensione.</translation>
    </message>
    <message>
        <source>SD is the standard deviation between seeds. The last columns count the documents that any seed, and that every seed, gets wrong.</source>
        <translation>DS è la deviazione standard tra i semi. Le ultime colonne contano i documenti sbagliati da almeno un seme e da tutti i semi.</translation>
    </message>
    <message>
        <source>The class’s predicted share has a Wilson interval, and p comes from McNemar’s test of false alarms against misses, corrected across classes and tasks. An excess is beyond chance if p is below .05 and the interval lies above the true share.</source>
        <translation>La quota predetta della classe ha un intervallo di Wilson, e p viene dal test di McNemar dei falsi allarmi contro i mancati, corretto su classi e task. Un eccesso va oltre il caso se p è sotto 0,05 e l’intervallo sta sopra la quota vera.</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Colore…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>End of the range</source>
        <translation>Fine dell’intervallo</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>autom.</translation>
    </message>
    <message>
        <source>A range grows if it would cut off a mark</source>
        <translation>L’intervallo si allarga se taglierebbe un segno</translation>
    </message>
    <message>
        <source>Axis title</source>
        <translation>Titolo dell’asse</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>congelato</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>superato</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>aggiornato</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Pannello %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabella %1</translation>
    </message>
    <message>
        <source>These hold in every figure and table, on screen too. Double-click a name to change it.</source>
        <translation>Valgono in ogni figura e tabella, anche sullo schermo. Fai doppio clic su un nome per cambiarlo.</translation>
    </message>
    <message>
        <source>Genres</source>
        <translation>Generi</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Sistemi</translation>
    </message>
    <message numerus="yes">
        <source>%n numbers</source>
        <translation>
            <numerusform>%n numero</numerusform>
            <numerusform>%n numeri</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper has %1.</source>
        <translation>L’articolo ha %1.</translation>
    </message>
    <message>
        <source>Nothing is pinned, so the export is this overview.</source>
        <translation>Non c’è nulla di fissato, quindi si esporta questa panoramica.</translation>
    </message>
    <message>
        <source>Pins can be edited. Press Pin beside any figure or table, or Pin all to start from this overview.</source>
        <translation>Ciò che è fissato si può modificare. Premi Fissa accanto a una figura o a una tabella, oppure Fissa tutto per partire da questa panoramica.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>Choose figures with Ctrl or Shift, and join them as lettered panels. Removing the joined figure parts them again.</source>
        <translation>Scegli le figure con Ctrl o Maiusc e uniscile come pannelli con lettere. Rimuovendo la figura unita tornano separate.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>This pin</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stile</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nomi</translation>
    </message>
    <message>
        <source>Of its files and its LaTeX label, or of its macro</source>
        <translation>Dei suoi file e della sua etichetta LaTeX, o della sua macro</translation>
    </message>
    <message>
        <source>the paper’s</source>
        <translation>dell’articolo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>Abreast</source>
        <translation>Affiancati</translation>
    </message>
    <message>
        <source>Follow the study</source>
        <translation>Seguono lo studio</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Congelati</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Accanto a</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Pannelli</translation>
    </message>
    <message>
        <source>Rows of panels</source>
        <translation>Righe di pannelli</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Prime righe</translation>
    </message>
    <message>
        <source>No legend</source>
        <translation>Senza legenda</translation>
    </message>
    <message>
        <source>As computed</source>
        <translation>Come calcolati</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Percentuali</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Decimali</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Empty it to have the computed one again</source>
        <translation>Svuotala per riavere quella calcolata</translation>
    </message>
    <message>
        <source>The caption is LaTeX</source>
        <translation>La didascalia è in LaTeX</translation>
    </message>
    <message>
        <source>Type just * to have the computed ones again</source>
        <translation>Scrivi solo * per riavere quelle calcolate</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sottotitolo</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Piè di figura</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Adatta</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Grandezza reale</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>Segna come visto</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Ingrandimento</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>Frozen. The study still gives the same numbers.</source>
        <translation>Congelato. Lo studio dà ancora gli stessi numeri.</translation>
    </message>
    <message>
        <source>[The preview ends here; the export has all %1 rows.] </source>
        <translation>[L’anteprima finisce qui; l’esportazione ha tutte le %1 righe.] </translation>
    </message>
    <message>
        <source>These have earlier numbers than the study: %1.</source>
        <translation>Questi hanno numeri precedenti a quelli dello studio: %1.</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titoli</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Pin a number…</source>
        <translation>Fissa un numero…</translation>
    </message>
    <message>
        <source>&amp;Title and method inside</source>
        <translation>&amp;Titolo e metodo nella figura</translation>
    </message>
    <message>
        <source>Caption: %1</source>
        <translation>Didascalia: %1</translation>
    </message>
    <message>
        <source>Pin a number</source>
        <translation>Fissa un numero</translation>
    </message>
    <message>
        <source>It becomes a macro in numbers.tex, and follows the study as a figure does.</source>
        <translation>Diventa una macro in numbers.tex e segue lo studio come fa una figura.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Trova</translation>
    </message>
    <message>
        <source>&amp;Macro</source>
        <translation>&amp;Macro</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>axis</comment>
        <translation>Estremi</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Migliore</translation>
    </message>
    <message>
        <source>These are earlier numbers, which the study no longer gives.</source>
        <translation>Questi sono numeri precedenti, che lo studio non dà più.</translation>
    </message>
    <message>
        <source>Its caption uses %1, which is not pinned, so LaTeX will stop there.</source>
        <translation>La sua didascalia usa %1, che non è fissato, quindi LaTeX si fermerà lì.</translation>
    </message>
    <message>
        <source>It cannot follow the study, and keeps earlier numbers. %1 Freeze it to print them without a mark.</source>
        <translation>Non può seguire lo studio e conserva i numeri precedenti. %1 Congelalo per stamparli senza contrassegno.</translation>
    </message>
    <message>
        <source>Every bar is beyond chance.</source>
        <translation>Ogni barra va oltre il caso.</translation>
    </message>
    <message>
        <source>Method note inside the figure</source>
        <translation>Nota di metodo nella figura</translation>
    </message>
    <message>
        <source>No two directions stand out among these documents.</source>
        <translation>Tra questi documenti non spiccano due direzioni.</translation>
    </message>
    <message>
        <source>Choose another family, or another number of features.</source>
        <translation>Scegli un’altra famiglia o un altro numero di feature.</translation>
    </message>
    <message>
        <source>%1 has no lists or tools for the language of these documents.</source>
        <translation>%1 non ha liste né strumenti per la lingua di questi documenti.</translation>
    </message>
    <message>
        <source>Choose another family, or name the language when the corpus is opened.</source>
        <translation>Scegli un’altra famiglia, o indica la lingua quando apri il corpus.</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>Questa mappa</translation>
    </message>
    <message>
        <source>Choose fewer documents, or a family with fewer features.</source>
        <translation>Scegli meno documenti, o una famiglia con meno feature.</translation>
    </message>
    <message>
        <source>It takes at least two documents to compare styles.</source>
        <translation>Per confrontare gli stili servono almeno due documenti.</translation>
    </message>
    <message>
        <source>Choose more documents.</source>
        <translation>Scegli più documenti.</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Calcolo della mappa</translation>
    </message>
    <message>
        <source>%1 finds no difference between these documents.</source>
        <translation>%1 non trova differenze tra questi documenti.</translation>
    </message>
    <message>
        <source>Choose another family, or more documents.</source>
        <translation>Scegli un’altra famiglia, o più documenti.</translation>
    </message>
    <message>
        <source>A tree of %1 would be illegible; the limit is %2.</source>
        <translation>Un albero di %1 sarebbe illeggibile; il limite è %2.</translation>
    </message>
    <message>
        <source>Choose fewer documents with a filter.</source>
        <translation>Scegli meno documenti con un filtro.</translation>
    </message>
    <message>
        <source>No word is left to compare these documents by.</source>
        <translation>Non resta nessuna parola con cui confrontare questi documenti.</translation>
    </message>
    <message>
        <source>Cull less, or choose documents with more words.</source>
        <translation>Riduci il culling, o scegli documenti con più parole.</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 values.</source>
        <translation>Una scansione richiede da 2 a %1 valori.</translation>
    </message>
    <message>
        <source>Separate them by commas, as in 100,200,500.</source>
        <translation>Separali con virgole, come in 100,200,500.</translation>
    </message>
    <message>
        <source>Culling (%)</source>
        <translation>Culling (%)</translation>
    </message>
    <message>
        <source>Only words of letters</source>
        <translation>Solo parole di lettere</translation>
    </message>
    <message>
        <source>Answer with the nearest</source>
        <translation>Rispondi con il più vicino</translation>
    </message>
    <message>
        <source>Answering problems</source>
        <translation>Risposta ai problemi</translation>
    </message>
    <message>
        <source>The recipe %1 has no option %2.</source>
        <translation>La ricetta %1 non ha l’opzione %2.</translation>
    </message>
    <message>
        <source>a problem is held against the known texts of others, so it takes at least three</source>
        <translation>un problema si confronta con i testi noti degli altri, quindi ne servono almeno tre</translation>
    </message>
    <message>
        <source>each problem is answered alone, so there is nothing for a transductive step to do</source>
        <translation>ogni problema è risolto da solo, quindi un passo trasduttivo non ha nulla da fare</translation>
    </message>
    <message>
        <source>The percentage of the training documents that a feature must occur in</source>
        <translation>La percentuale dei documenti di addestramento in cui una feature deve comparire</translation>
    </message>
    <message>
        <source>Skips punctuation, emoji and all that has digits, as stylo does</source>
        <translation>Salta la punteggiatura, le emoji e tutto ciò che ha cifre, come fa stylo</translation>
    </message>
    <message>
        <source>The answer %1 is not a score from 0 to 1.</source>
        <translation>La risposta %1 non è un punteggio da 0 a 1.</translation>
    </message>
    <message>
        <source>Write more than 0.5 for the same author, less for another, and 0.5 for no answer.</source>
        <translation>Scrivi più di 0.5 per lo stesso autore, meno per un altro, e 0.5 per non rispondere.</translation>
    </message>
    <message>
        <source>The “pair” of %1 is not a list of two texts.</source>
        <translation>Il campo “pair” di %1 non è una lista di due testi.</translation>
    </message>
    <message>
        <source>Mend or remove the line.</source>
        <translation>Correggi o elimina la riga.</translation>
    </message>
    <message>
        <source>The file holds no pairs.</source>
        <translation>Il file non contiene coppie.</translation>
    </message>
    <message>
        <source>Not read: no file of pairs beside it has its name, as X.jsonl has for X-truth.jsonl.</source>
        <translation>Non letto: nessun file di coppie accanto ha il suo nome, come X.jsonl per X-truth.jsonl.</translation>
    </message>
    <message>
        <source>This is not JSON with a list of “problems”.</source>
        <translation>Non è un JSON con una lista “problems”.</translation>
    </message>
    <message>
        <source>The problem %1 has no unknown.txt.</source>
        <translation>Il problema %1 non ha unknown.txt.</translation>
    </message>
    <message>
        <source>The answer %1 is neither yes nor no.</source>
        <translation>La risposta %1 non è né sì né no.</translation>
    </message>
    <message>
        <source>Write Y or N, or in JSON true or false.</source>
        <translation>Scrivi Y o N, oppure in JSON true o false.</translation>
    </message>
    <message>
        <source>The problem %1 is answered both yes and no.</source>
        <translation>Il problema %1 ha come risposta sia sì sia no.</translation>
    </message>
    <message>
        <source>Keep the answer that is right.</source>
        <translation>Tieni la risposta giusta.</translation>
    </message>
    <message>
        <source>The truth has no answer to the problem %1.</source>
        <translation>Il file delle soluzioni non ha la risposta al problema %1.</translation>
    </message>
    <message>
        <source>The truth also answers problems that are not here: %1.</source>
        <translation>Il file delle soluzioni risponde anche a problemi che qui mancano: %1.</translation>
    </message>
    <message>
        <source>These problems have no truth: they can be answered, but not scored.</source>
        <translation>Questi problemi non hanno soluzioni: si può rispondere, ma non valutare le risposte.</translation>
    </message>
    <message>
        <source>Compares with each class’s mean or, as stylo does, with each training text</source>
        <translation>Confronta con la media di ogni classe o, come fa stylo, con ogni testo di addestramento</translation>
    </message>
    <message>
        <source>The learner normalised-delta is for verification only.</source>
        <translation>L’algoritmo normalised-delta serve solo per la verifica.</translation>
    </message>
    <message>
        <source>Cosine Delta, for verification: how much nearer the known author is than others are</source>
        <translation>Delta del coseno, per la verifica: quanto l’autore noto è più vicino degli altri</translation>
    </message>
    <message>
        <source>The standard deviations by which the known author must be nearer</source>
        <translation>Di quante deviazioni standard l’autore noto deve essere più vicino</translation>
    </message>
    <message>
        <source>One branch</source>
        <translation>Un ramo</translation>
    </message>
    <message>
        <source>Draw round documents to open them.</source>
        <translation>Circonda dei documenti con il mouse per aprirli.</translation>
    </message>
    <message>
        <source>Score (%)</source>
        <translation>Punteggio (%)</translation>
    </message>
    <message>
        <source>%1 at each value of %2</source>
        <translation>%1 per ogni valore di %2</translation>
    </message>
    <message>
        <source>Means over the tasks, with 95% intervals where the measure has one.</source>
        <translation>Medie sui task, con intervalli al 95% dove la misura ne ha uno.</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>tutti gli altri</translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>senza etichetta</translation>
    </message>
    <message>
        <source>No run has scored any of these documents, so there are no errors to show.</source>
        <translation>Nessuna esecuzione è stata valutata su questi documenti, quindi non ci sono errori da mostrare.</translation>
    </message>
    <message>
        <source>Train a system, or choose other documents or another colouring.</source>
        <translation>Addestra un sistema, o scegli altri documenti o un’altra colorazione.</translation>
    </message>
    <message>
        <source>wrong in some task</source>
        <translation>sbagliati in qualche task</translation>
    </message>
    <message>
        <source>Component %1 (%2 of the variance)</source>
        <translation>Componente %1 (%2 della varianza)</translation>
    </message>
    <message>
        <source>PCA of %1, on %2 of %3 as %4.</source>
        <translation>PCA di %1, su %2 di %3 come %4.</translation>
    </message>
    <message>
        <source>%1 that pass %2</source>
        <translation>%1 che passano il filtro %2</translation>
    </message>
    <message numerus="yes">
        <source>%n features</source>
        <translation>
            <numerusform>%n feature</numerusform>
            <numerusform>%n feature</numerusform>
        </translation>
    </message>
    <message>
        <source>tf-idf</source>
        <translation>tf-idf</translation>
    </message>
    <message>
        <source>z-scores</source>
        <translation>punteggi z</translation>
    </message>
    <message>
        <source>Only those that it tests are drawn.</source>
        <translation>Sono disegnati solo quelli di test.</translation>
    </message>
    <message>
        <source>A ring spans one standard deviation. Crowded marks are thinned.</source>
        <translation>Un anello copre una deviazione standard. I segni fitti sono diradati.</translation>
    </message>
    <message>
        <source>Documents by %1</source>
        <translation>Documenti per %1</translation>
    </message>
    <message>
        <source>The errors of %1</source>
        <translation>Gli errori di %1</translation>
    </message>
    <message>
        <source>Component 1: left to right</source>
        <translation>Componente 1: da sinistra a destra</translation>
    </message>
    <message>
        <source>Component 2: bottom to top</source>
        <translation>Componente 2: dal basso in alto</translation>
    </message>
    <message>
        <source>Loading</source>
        <comment>in PCA</comment>
        <translation>Peso</translation>
    </message>
    <message>
        <source>most of %1</source>
        <translation>con più %1</translation>
    </message>
    <message>
        <source>What drives the axes</source>
        <translation>Che cosa determina gli assi</translation>
    </message>
    <message>
        <source>The features that pull a document furthest towards each end.</source>
        <translation>Le feature che spingono di più un documento verso ciascun estremo.</translation>
    </message>
    <message>
        <source>less than 1%</source>
        <translation>meno dell’1%</translation>
    </message>
    <message>
        <source>On this map, %1 accounts for %2 of the spread, and %3 for %4.</source>
        <translation>Quota della dispersione su questa mappa: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>On this map, %1 accounts for %2 of the spread.</source>
        <translation>Quota della dispersione su questa mappa: %1 %2.</translation>
    </message>
    <message>
        <source>Documents that are alike in %1 lie close together.</source>
        <translation>I documenti simili per %1 stanno vicini.</translation>
    </message>
    <message>
        <source>%1 is wrong about %2 of the %3 that it tests here.</source>
        <translation>%1 sbaglia %2 dei %3 su cui è valutato qui.</translation>
    </message>
    <message>
        <source>In one task or another, %1 is wrong about %2 of the %3 that it tests here.</source>
        <translation>In un task o nell’altro, %1 sbaglia %2 dei %3 su cui è valutato qui.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>The two axes hold %1 of the variance; documents that lie together may differ in the rest.</source>
        <translation>Varianza contenuta nei due assi: %1; documenti vicini possono differire nel resto.</translation>
    </message>
    <message>
        <source>Ward distance</source>
        <translation>Distanza di Ward</translation>
    </message>
    <message>
        <source>Cluster tree</source>
        <translation>Dendrogramma</translation>
    </message>
    <message>
        <source>Ward’s method.</source>
        <translation>Metodo di Ward.</translation>
    </message>
    <message>
        <source>Some stand beside a copy, or a text of the same work or thread, which says little about style: %1.</source>
        <translation>Alcuni stanno accanto a una copia, o a un testo della stessa opera o conversazione, il che dice poco sullo stile: %1.</translation>
    </message>
    <message>
        <source>%1 of the tree’s %2 branches hold at every number of words tried, from %3.</source>
        <translation>Dei %2 rami dell’albero, %1 reggono con ogni numero di parole provato (%3).</translation>
    </message>
    <message>
        <source>Consensus tree</source>
        <translation>Albero di consenso</translation>
    </message>
    <message>
        <source>The branches in more than half of %1, with their percentage if not in all.</source>
        <translation>I rami presenti in più della metà di %1, con la percentuale se non sono in tutti.</translation>
    </message>
    <message numerus="yes">
        <source>%n Ward trees</source>
        <translation>
            <numerusform>%n albero di Ward</numerusform>
            <numerusform>%n alberi di Ward</numerusform>
        </translation>
    </message>
    <message>
        <source>The trees share their most frequent words, so agreement shows that a branch is stable, not that it is true.</source>
        <translation>Gli alberi condividono le parole più frequenti, quindi l’accordo mostra che un ramo è stabile, non che è vero.</translation>
    </message>
    <message>
        <source>The closest two are %1 and %2, at a Delta of %3.</source>
        <translation>I due più vicini sono %1 e %2, con un Delta di %3.</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distanze</translation>
    </message>
    <message>
        <source>Choose %1 documents or fewer to see every distance.</source>
        <translation>Scegli al massimo %1 documenti per vedere tutte le distanze.</translation>
    </message>
    <message>
        <source>%1 on the %2 most frequent words.</source>
        <translation>%1 sulle parole più frequenti (%2).</translation>
    </message>
    <message>
        <source>%1 on the %2 most frequent tokens.</source>
        <translation>%1 sui token più frequenti (%2).</translation>
    </message>
    <message>
        <source>Burrows’s Delta</source>
        <translation>Delta di Burrows</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>Delta del coseno</translation>
    </message>
    <message>
        <source>Culled at %1%.</source>
        <translation>Culling: %1%.</translation>
    </message>
    <message>
        <source>Only documents that pass %1.</source>
        <translation>Solo i documenti che passano il filtro %1.</translation>
    </message>
    <message>
        <source>Documents that use frequent words alike share a branch.</source>
        <translation>I documenti che usano in modo simile le parole frequenti condividono un ramo.</translation>
    </message>
    <message>
        <source>%1 of %2 stand beside one with the same %3.</source>
        <translation>Su %2, %1 stanno accanto a uno con lo stesso valore di %3.</translation>
    </message>
    <message>
        <source>Not counted, as unlabelled or alone in their class: %1.</source>
        <translation>Non contati, perché senza etichetta o soli nella loro classe: %1.</translation>
    </message>
    <message>
        <source>The nearest to each document</source>
        <translation>Il più vicino a ogni documento</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Più vicino</translation>
    </message>
    <message>
        <source>The lower, the more alike</source>
        <translation>Più è basso, più sono simili</translation>
    </message>
    <message>
        <source>In the tree’s order; a stronger shade is nearer.</source>
        <translation>Nell’ordine dell’albero; una tinta più forte indica più vicinanza.</translation>
    </message>
    <message>
        <source>an official score of %1</source>
        <translation>un punteggio ufficiale di %1</translation>
    </message>
    <message>
        <source>Official</source>
        <translation>Ufficiale</translation>
    </message>
    <message>
        <source>AUC × c@1 or, for pairs, the mean of five measures</source>
        <translation>AUC × c@1 o, per le coppie, la media di cinque misure</translation>
    </message>
    <message>
        <source>%1, ranked by the official score.</source>
        <translation>%1, in ordine di punteggio ufficiale.</translation>
    </message>
    <message>
        <source>The mean AUC of %1 over %2 collections of problems is %3.</source>
        <translation>L’AUC media di %1 su %2 raccolte di problemi è %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemi</numerusform>
        </translation>
    </message>
    <message>
        <source>On %2, the c@1 of %1 is %3.</source>
        <translation>Su %2, il c@1 di %1 è %3.</translation>
    </message>
    <message>
        <source>On %2, %1 has an AUC of %3 and a c@1 of %4.</source>
        <translation>Su %2, %1 ha un’AUC di %3 e un c@1 di %4.</translation>
    </message>
    <message>
        <source>The official score, the mean of five measures, is %1.</source>
        <translation>Il punteggio ufficiale, la media di cinque misure, è %1.</translation>
    </message>
    <message>
        <source>The official score, AUC × c@1, is %1.</source>
        <translation>Il punteggio ufficiale, AUC × c@1, è %1.</translation>
    </message>
    <message>
        <source>A score of exactly 0.5 is no answer, and so is a problem that is left out.</source>
        <translation>Un punteggio di esattamente 0,5 vale come nessuna risposta, e così un problema omesso.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>Of “same author”, over the problems that have an answer</source>
        <translation>Di “stesso autore”, sui problemi che hanno una risposta</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Brier</translation>
    </message>
    <message>
        <source>One minus the mean squared error of the scores</source>
        <translation>Uno meno l’errore quadratico medio dei punteggi</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Complessivo</translation>
    </message>
    <message>
        <source>The mean of the five</source>
        <translation>La media dei cinque</translation>
    </message>
    <message>
        <source>AUC × c@1</source>
        <translation>AUC × c@1</translation>
    </message>
    <message>
        <source>By PAN’s rules the threshold is 0.5, which itself is no answer.</source>
        <translation>Per le regole di PAN la soglia è 0,5, che di per sé vale come nessuna risposta.</translation>
    </message>
    <message>
        <source>Chosen on the map</source>
        <translation>Scelti sulla mappa</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Scansione</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Separati da virgole</translation>
    </message>
    <message>
        <source>&amp;Option</source>
        <translation>O&amp;pzione</translation>
    </message>
    <message>
        <source>Va&amp;lues</source>
        <translation>Val&amp;ori</translation>
    </message>
    <message>
        <source>A sweep trains the recipe with each value of one option, such as the number of words.</source>
        <translation>Una scansione addestra la ricetta con ogni valore di un’opzione, come il numero di parole.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Albero</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Consenso</translation>
    </message>
    <message>
        <source>Documents to compare</source>
        <translation>Documenti da confrontare</translation>
    </message>
    <message>
        <source>All documents, or a filter: words&gt;100 …</source>
        <translation>Tutti i documenti, o un filtro: words&gt;100 …</translation>
    </message>
    <message>
        <source>Fe&amp;west</source>
        <translation>Mi&amp;nimo</translation>
    </message>
    <message>
        <source>&amp;Letters only</source>
        <translation>Solo &amp;lettere</translation>
    </message>
    <message>
        <source>Keeps the words that are in at least this share of the documents</source>
        <translation>Tiene le parole presenti almeno in questa quota dei documenti</translation>
    </message>
    <message>
        <source>Fa&amp;mily</source>
        <translation>Fami&amp;glia</translation>
    </message>
    <message>
        <source>Feat&amp;ures</source>
        <translation>Feat&amp;ure</translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation>&amp;Colora per</translation>
    </message>
    <message>
        <source>&amp;Distance</source>
        <translation>&amp;Distanza</translation>
    </message>
    <message>
        <source>W&amp;ords</source>
        <translation>&amp;Parole</translation>
    </message>
    <message>
        <source>Culli&amp;ng</source>
        <translation>C&amp;ulling</translation>
    </message>
    <message>
        <source>A sweep takes one recipe.</source>
        <translation>Una scansione richiede una sola ricetta.</translation>
    </message>
    <message>
        <source>There is no tree.</source>
        <translation>Non c’è un albero.</translation>
    </message>
    <message>
        <source>Component %1 is driven by %2.</source>
        <translation>La componente %1 è determinata da %2.</translation>
    </message>
    <message>
        <source>Normalised Cosine Delta on characters, words and punctuation, for verification problems</source>
        <translation>Delta del coseno normalizzato su caratteri, parole e punteggiatura, per i problemi di verifica</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta as stylo has it: the 100 most frequent words, and the nearest text</source>
        <translation>Il Delta di Burrows come in stylo: le 100 parole più frequenti e il testo più vicino</translation>
    </message>
    <message>
        <source>Attribution needs known texts by at least two authors.</source>
        <translation>L’attribuzione richiede testi noti di almeno due autori.</translation>
    </message>
    <message>
        <source>Label more documents, or choose more candidates.</source>
        <translation>Etichetta altri documenti, o scegli più candidati.</translation>
    </message>
    <message>
        <source>No known text by %1 is left to compare with.</source>
        <translation>Non resta alcun testo noto di %1 con cui confrontare.</translation>
    </message>
    <message>
        <source>Add texts that are unrelated to the questioned ones, and are not just quotations.</source>
        <translation>Aggiungi testi che non siano legati a quelli in esame e non siano solo citazioni.</translation>
    </message>
    <message>
        <source>The corpus has no author %1.</source>
        <translation>Il corpus non ha l’autore %1.</translation>
    </message>
    <message>
        <source>Training without the held-out texts</source>
        <translation>Addestramento senza i testi tenuti da parte</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validazione in corso</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>Mascheramento</translation>
    </message>
    <message>
        <source>This is not a file.</source>
        <translation>Questo non è un file.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>Give each questioned text as a file of its own.</source>
        <translation>Indica ogni testo in esame come un file a sé.</translation>
    </message>
    <message>
        <source>This is a table, not a text.</source>
        <translation>Questa è una tabella, non un testo.</translation>
    </message>
    <message>
        <source>These are the last %1 of %2 unlabelled documents.</source>
        <translation>Questi sono gli ultimi %1 di %2 documenti senza etichetta.</translation>
    </message>
    <message>
        <source>%1 is no longer a questioned text.</source>
        <translation>%1 non è più un testo in esame.</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>troppo breve</translation>
    </message>
    <message>
        <source>too few known texts</source>
        <translation>troppo pochi testi noti</translation>
    </message>
    <message>
        <source>too few reference authors</source>
        <translation>troppo pochi autori di riferimento</translation>
    </message>
    <message>
        <source>the method tells nothing</source>
        <translation>il metodo non dice nulla</translation>
    </message>
    <message>
        <source>unlike the known texts</source>
        <translation>diverso dai testi noti</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>incerto</translation>
    </message>
    <message>
        <source>weak evidence</source>
        <translation>indizi deboli</translation>
    </message>
    <message>
        <source>log₁₀ likelihood ratio</source>
        <translation>log₁₀ del rapporto di verosimiglianza</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>Probabilità (%)</translation>
    </message>
    <message>
        <source>no evidence</source>
        <translation>nessun indizio</translation>
    </message>
    <message>
        <source>needed for an answer</source>
        <translation>soglia per rispondere</translation>
    </message>
    <message>
        <source>The evidence for %1 in each text</source>
        <translation>Gli indizi per %1 in ogni testo</translation>
    </message>
    <message>
        <source>The likeliest candidate for each text</source>
        <translation>Il candidato più probabile per ogni testo</translation>
    </message>
    <message>
        <source>other candidates</source>
        <translation>altri candidati</translation>
    </message>
    <message>
        <source>someone else</source>
        <translation>qualcun altro</translation>
    </message>
    <message>
        <source>Of %1 questioned texts, the style points to %2.</source>
        <translation>Su %1 testi in esame, lo stile indica %2.</translation>
    </message>
    <message numerus="yes">
        <source>For %n texts, it cannot tell.</source>
        <translation>
            <numerusform>Per %n testo non si può dire.</numerusform>
            <numerusform>Per %n testi non si può dire.</numerusform>
        </translation>
    </message>
    <message>
        <source>What masking leaves</source>
        <translation>Ciò che resta dopo il mascheramento</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Metodi</translation>
    </message>
    <message>
        <source>How many of the three find that author nearest</source>
        <translation>Quanti dei tre trovano più vicino quell’autore</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Osservazione</translation>
    </message>
    <message>
        <source>its parts differ</source>
        <translation>le sue parti differiscono</translation>
    </message>
    <message>
        <source>Is the style of each questioned text that of one of the candidates, or of someone else? The candidates are %1.</source>
        <translation>Lo stile di ogni testo in esame è quello di uno dei candidati, o di qualcun altro? I candidati sono %1.</translation>
    </message>
    <message>
        <source>How much more likely is the style of each questioned text if %1 wrote it than if someone of the reference population did? That population is represented by %2.</source>
        <translation>Quanto è più verosimile lo stile di ogni testo in esame se lo ha scritto %1 anziché qualcuno della popolazione di riferimento? Quella popolazione è rappresentata da %2.</translation>
    </message>
    <message>
        <source>The examiner chose the known texts with the filter: %1</source>
        <translation>Chi ha svolto l’esame ha scelto i testi noti con il filtro: %1</translation>
    </message>
    <message>
        <source>The known texts are those that the corpus provides for training.</source>
        <translation>I testi noti sono quelli che il corpus fornisce per l’addestramento.</translation>
    </message>
    <message>
        <source>Before any comparison, these were taken out of known and questioned texts alike, since anyone can copy them: greetings, signatures, lines that recur in several known texts, quoted mail, passages in quotation marks, names and addresses. Rules find them, and miss some. Line breaks and spacing were ignored.</source>
        <translation>Prima di ogni confronto sono stati tolti, dai testi noti come da quelli in esame, gli elementi che chiunque può copiare: saluti, firme, righe che ricorrono in più testi noti, posta citata, passi tra virgolette, nomi e indirizzi. Li trovano delle regole, a cui qualcuno sfugge. A capo e spaziatura sono stati ignorati.</translation>
    </message>
    <message>
        <source>The examiner chose not to mask greetings, signatures, quotations and names.</source>
        <translation>Chi ha svolto l’esame ha scelto di non mascherare saluti, firme, citazioni e nomi.</translation>
    </message>
    <message>
        <source>The topic was masked: every word but the function words, such as “the” and “of”, was replaced by a placeholder.</source>
        <translation>L’argomento è stato mascherato: ogni parola, tranne quelle grammaticali come “il” e “di”, è stata sostituita da un segnaposto.</translation>
    </message>
    <message>
        <source>The topic was not masked, so what a text is about can sway two of the three methods.</source>
        <translation>L’argomento non è stato mascherato, quindi ciò di cui parla un testo può influire su due dei tre metodi.</translation>
    </message>
    <message>
        <source>Three methods compare a text with each author. “Word rates” asks how likely the counts of the %1 commonest words and marks are from that author, with a negative binomial model. “Phrasing” is Burrows&apos;s Delta on the %2 commonest runs of up to three function words and marks. “Character sequences” is Cosine Delta on the %3 commonest runs of four characters. These settings are the same for every case.</source>
        <translation>Tre metodi confrontano un testo con ogni autore. “Frequenze delle parole” valuta quanto siano verosimili per quell’autore le occorrenze delle %1 parole e segni più comuni, con un modello binomiale negativo. “Fraseggio” è la Delta di Burrows sulle %2 sequenze più comuni di al più tre parole grammaticali e segni. “Sequenze di caratteri” è la Delta del coseno sulle %3 sequenze più comuni di quattro caratteri. Queste impostazioni sono le stesse per ogni caso.</translation>
    </message>
    <message>
        <source>Logistic regression combines the three scores. Its weights come from trials on known texts of the nearest tested length that is not above the questioned text&apos;s. A longer text is read in windows of that length, and their scores are averaged.</source>
        <translation>Una regressione logistica combina i tre punteggi. I suoi pesi vengono da prove su testi noti della lunghezza provata più vicina che non superi quella del testo in esame. Un testo più lungo è letto in finestre di quella lunghezza, e si fa la media dei loro punteggi.</translation>
    </message>
    <message>
        <source>The result is a likelihood ratio, for which the suspect&apos;s lead in word rates over the nearest reference author is a fourth score. It is limited to the number of unrelated texts in the trials, since no more could have been tested. Between 1/10 and 10, the answer is “cannot tell”.</source>
        <translation>Il risultato è un rapporto di verosimiglianza, per il quale il vantaggio del sospettato sull’autore di riferimento più vicino, nelle frequenze delle parole, è un quarto punteggio. È limitato al numero di testi indipendenti nelle prove, perché non si sarebbe potuto verificare di più. Tra 1/10 e 10 la risposta è “non si può dire”.</translation>
    </message>
    <message>
        <source>The result is a probability for each answer. One that is below 60% is reported as “cannot tell”, and one below 90% as weak. No candidate gets more than the share of confident answers that came true in the trials.</source>
        <translation>Il risultato è una probabilità per ogni risposta. Sotto il 60% è riportata come “non si può dire”, e sotto il 90% come debole. Nessun candidato ottiene più della quota di risposte sicure risultate giuste nelle prove.</translation>
    </message>
    <message>
        <source>No answer is given for a text whose words or phrasing are stranger than those of 99% of the trials.</source>
        <translation>Non si dà risposta per un testo le cui parole o il cui fraseggio siano più insoliti di quelli del 99% delle prove.</translation>
    </message>
    <message>
        <source>Passages of the known texts were treated as if they were questioned. Each was judged by a model that had seen nothing of its work, thread or copies, and by weights that were fitted without it. Passages of one text or work count as one in the intervals.</source>
        <translation>Alcuni passi dei testi noti sono stati trattati come se fossero in esame. Ognuno è stato giudicato da un modello che non aveva visto nulla della sua opera, conversazione o copie, e con pesi stimati senza di esso. Negli intervalli i passi di uno stesso testo o opera contano per uno.</translation>
    </message>
    <message>
        <source>Each passage was judged again by a model that had seen nothing by its author. That shows what happens when the true author is an outsider, though to a model with fewer authors than the case has.</source>
        <translation>Ogni passo è stato giudicato di nuovo da un modello che non aveva visto nulla del suo autore. Questo mostra che cosa accade quando il vero autore è un estraneo, anche se a un modello con meno autori di quelli del caso.</translation>
    </message>
    <message>
        <source>Every author took the suspect&apos;s part in turn, so the figures describe the method on this population, and not on the suspect alone. In the Tippett plot, the further apart the two curves lie, the better.</source>
        <translation>Ogni autore ha fatto a turno la parte del sospettato, quindi le cifre descrivono il metodo su questa popolazione, e non sul solo sospettato. Nel grafico di Tippett, più le due curve sono lontane, meglio è.</translation>
    </message>
    <message>
        <source>This is a comparison of styles. It cannot establish who wrote a text, and must be weighed with the other evidence.</source>
        <translation>Questo è un confronto di stili. Non può stabilire chi ha scritto un testo, e va valutato insieme agli altri elementi.</translation>
    </message>
    <message>
        <source>The ratio holds against this reference population only. If other people could have written the text, or people who write more like the suspect, it would be different. It says how the style should shift the odds, and not what the odds are.</source>
        <translation>Il rapporto vale solo rispetto a questa popolazione di riferimento. Se il testo potesse essere di altre persone, o di persone che scrivono in modo più simile al sospettato, sarebbe diverso. Dice di quanto lo stile debba spostare le probabilità, non quali esse siano.</translation>
    </message>
    <message>
        <source>The probabilities depend on who the candidates are, and on the chance assumed for someone else, which is a setting and not a finding. They take no account of opportunity or motive.</source>
        <translation>Le probabilità dipendono da chi sono i candidati e dalla probabilità assunta per qualcun altro, che è un’impostazione e non un risultato. Non tengono conto di occasione o movente.</translation>
    </message>
    <message>
        <source>All that the method knows of how people differ comes from the %1 authors here. An outsider who writes much like one of them can be taken for that one.</source>
        <translation>Tutto ciò che il metodo sa delle differenze tra le persone viene dai %1 autori qui presenti. Un estraneo che scrive in modo molto simile a uno di loro può essere scambiato per lui.</translation>
    </message>
    <message>
        <source>The error rates hold for texts like the known ones. A difference of genre, subject, reader, language or date can hide an author&apos;s style or mimic another&apos;s, and was not tested.</source>
        <translation>I tassi di errore valgono per testi simili a quelli noti. Una differenza di genere, argomento, destinatario, lingua o data può nascondere lo stile di un autore o imitare quello di un altro, e non è stata verificata.</translation>
    </message>
    <message>
        <source>Disguise, imitation, joint writing, editing, translation and text written by a machine were not tested. Spelling and punctuation may be an editor&apos;s or a typist&apos;s.</source>
        <translation>Dissimulazione, imitazione, scrittura a più mani, revisione, traduzione e testi scritti da una macchina non sono stati verificati. Ortografia e punteggiatura possono essere di un revisore o di un dattilografo.</translation>
    </message>
    <message>
        <source>The authors of the known texts are taken as labelled. The hashes show that a text is the one that was examined, and nothing about where it came from.</source>
        <translation>Gli autori dei testi noti sono presi come sono etichettati. Le impronte mostrano che un testo è quello esaminato, e nulla sulla sua provenienza.</translation>
    </message>
    <message>
        <source>This report shows one choice of known texts and masking. It does not record other choices that the examiner may have tried. Among many questioned texts, some wrong answers are to be expected.</source>
        <translation>Questa relazione mostra una sola scelta di testi noti e di mascheramento. Non registra altre scelte che chi ha svolto l’esame può aver provato. Tra molti testi in esame, qualche risposta sbagliata è da attendersi.</translation>
    </message>
    <message>
        <source>Questioned texts</source>
        <translation>Testi in esame</translation>
    </message>
    <message>
        <source>A text&apos;s hash is of its UTF-8 as it was read, in Unicode&apos;s form NFC and with LF line ends.</source>
        <translation>L’impronta di un testo è quella del suo UTF-8 come è stato letto, nella forma Unicode NFC e con fine riga LF.</translation>
    </message>
    <message>
        <source>Hash of</source>
        <translation>Impronta di</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>file</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>testo</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>Testi noti</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Testi</translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>Indipendenti</translation>
    </message>
    <message>
        <source>The texts of one work or thread count as one</source>
        <translation>I testi di una stessa opera o conversazione contano per uno</translation>
    </message>
    <message>
        <source>Words read</source>
        <translation>Parole lette</translation>
    </message>
    <message>
        <source>After masking; of an author who wrote very much, a sample</source>
        <translation>Dopo il mascheramento; di un autore che ha scritto moltissimo, un campione</translation>
    </message>
    <message>
        <source>Further authors, listed in %1: %2.</source>
        <translation>Altri autori, elencati in %1: %2.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validazione</translation>
    </message>
    <message>
        <source>No text could be compared, so the method was not tested.</source>
        <translation>Nessun testo ha potuto essere confrontato, quindi il metodo non è stato verificato.</translation>
    </message>
    <message>
        <source>Result for %1</source>
        <translation>Risultato per %1</translation>
    </message>
    <message>
        <source>Report on a comparison of writing styles</source>
        <translation>Relazione su un confronto di stili di scrittura</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Materiale</translation>
    </message>
    <message>
        <source>Hashes of the known material</source>
        <translation>Impronte del materiale noto</translation>
    </message>
    <message>
        <source>%1 comes with this report, and lists every known text with its own hash.</source>
        <translation>%1 accompagna questa relazione, ed elenca ogni testo noto con la sua impronta.</translation>
    </message>
    <message>
        <source>the corpus</source>
        <translation>corpus</translation>
    </message>
    <message>
        <source>Authors who are known by an address have a pseudonym here.</source>
        <translation>Gli autori noti tramite un indirizzo hanno qui uno pseudonimo.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Quesito</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metodo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>The first %1 follow in detail.</source>
        <translation>I primi %1 seguono in dettaglio.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limiti</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>l’assenza di %1</translation>
    </message>
    <message>
        <source>the use of %1</source>
        <translation>l’uso di %1</translation>
    </message>
    <message>
        <source>the rarity of %1</source>
        <translation>la rarità di %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nulla</translation>
    </message>
    <message>
        <source>Words read: %1. Masked: %2 in quotations, %3 in greetings and signatures, %4 in names.</source>
        <translation>Parole lette: %1. Mascherate: %2 in citazioni, %3 in saluti e firme, %4 in nomi.</translation>
    </message>
    <message>
        <source>Reference authors</source>
        <translation>Autori di riferimento</translation>
    </message>
    <message>
        <source>For %1: %2. Against: %3.</source>
        <translation>Per %1: %2. Contro: %3.</translation>
    </message>
    <message>
        <source>Weight for %1</source>
        <translation>Peso per %1</translation>
    </message>
    <message>
        <source>The words in %1</source>
        <translation>Le parole in %1</translation>
    </message>
    <message>
        <source>Beside each count stand those expected of a text of this length.</source>
        <translation>Accanto a ogni conteggio stanno quelli attesi per un testo di questa lunghezza.</translation>
    </message>
    <message>
        <source>First use</source>
        <translation>Primo uso</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>The words that weigh most in %1</source>
        <translation>Le parole che pesano di più in %1</translation>
    </message>
    <message>
        <source>By word rates, one of the three methods. Weights are log₁₀ ratios before calibration: they do not add up to the answer.</source>
        <translation>Secondo le frequenze delle parole, uno dei tre metodi. I pesi sono log₁₀ di rapporti prima della calibrazione: la loro somma non dà la risposta.</translation>
    </message>
    <message>
        <source>the reference population</source>
        <translation>la popolazione di riferimento</translation>
    </message>
    <message>
        <source>none of the candidates</source>
        <translation>nessuno dei candidati</translation>
    </message>
    <message>
        <source>Word of the text</source>
        <translation>Parola del testo</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>Tratti</translation>
    </message>
    <message>
        <source>A seam is known only to within a window. A change of subject or of voice can look like a change of hand.</source>
        <translation>Una cesura è nota solo a meno di una finestra. Un cambio di argomento o di voce può sembrare un cambio di mano.</translation>
    </message>
    <message>
        <source>From word</source>
        <translation>Dalla parola</translation>
    </message>
    <message>
        <source>To word</source>
        <translation>Alla parola</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Più simile a</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Finestre</translation>
    </message>
    <message>
        <source>How many give this answer by themselves</source>
        <translation>Quante danno questa risposta da sole</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>No lasting change of style shows along %1.</source>
        <translation>Lungo %1 non si vede alcun cambio di stile duraturo.</translation>
    </message>
    <message>
        <source>The style of %1 changes %2 times.</source>
        <translation>Lo stile di %1 cambia %2 volte.</translation>
    </message>
    <message>
        <source>The style of %1 changes near word %2: it is like %3 before, and like %4 after.</source>
        <translation>Lo stile di %1 cambia verso la parola %2: prima ricorda %3, dopo %4.</translation>
    </message>
    <message>
        <source>Along the text</source>
        <translation>Lungo il testo</translation>
    </message>
    <message>
        <source>%1 is too short to be read in parts.</source>
        <translation>%1 è troppo breve per essere letto in parti.</translation>
    </message>
    <message>
        <source>Cannot tell for any part of %1.</source>
        <translation>Non si può dire per nessuna parte di %1.</translation>
    </message>
    <message>
        <source>Attribution along %1</source>
        <translation>Attribuzione lungo %1</translation>
    </message>
    <message>
        <source>Each mark is the middle of a window of %1. A gap is unlike the known texts.</source>
        <translation>Ogni segno è il centro di una finestra di %1. Un vuoto è diverso dai testi noti.</translation>
    </message>
    <message>
        <source>%1 passages from %2 unrelated texts or works, none seen in training or calibration.</source>
        <translation>%1 passi da %2 testi o opere indipendenti, mai visti in addestramento o calibrazione.</translation>
    </message>
    <message>
        <source>Passages (%), with 95% intervals</source>
        <translation>Passi (%), con intervalli al 95%</translation>
    </message>
    <message>
        <source>Given to their author</source>
        <translation>Dati al loro autore</translation>
    </message>
    <message>
        <source>By a candidate</source>
        <translation>Di un candidato</translation>
    </message>
    <message>
        <source>Given to another</source>
        <translation>Dati a un altro</translation>
    </message>
    <message>
        <source>By an outsider</source>
        <translation>Di un estraneo</translation>
    </message>
    <message>
        <source>Given to a candidate</source>
        <translation>Dati a un candidato</translation>
    </message>
    <message>
        <source>Given with 90% or more</source>
        <translation>Dati con almeno il 90%</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Stesso autore</translation>
    </message>
    <message>
        <source>Another author</source>
        <translation>Altro autore</translation>
    </message>
    <message>
        <source>Trials above it (%)</source>
        <translation>Prove al di sopra (%)</translation>
    </message>
    <message>
        <source>%1 · log₁₀ ratio above %2</source>
        <translation>%1 · log₁₀ del rapporto sopra %2</translation>
    </message>
    <message>
        <source>Of known passages of %1, the method gave %2 to their author and %3 to another.</source>
        <translation>Dei passi noti di %1, il metodo ha dato il %2 al loro autore e il %3 a un altro.</translation>
    </message>
    <message>
        <source>With their author left out, it still named a candidate for %1.</source>
        <translation>Escluso il loro autore, ha comunque indicato un candidato per il %1.</translation>
    </message>
    <message>
        <source>How the method did on known texts of %1</source>
        <translation>Il metodo alla prova su testi noti di %1</translation>
    </message>
    <message>
        <source>Where no row applies, the answer was “cannot tell”.</source>
        <translation>Dove non vale nessuna riga, la risposta è stata “non si può dire”.</translation>
    </message>
    <message>
        <source>Tippett plot; Cllr %1.</source>
        <translation>Grafico di Tippett; Cllr %1.</translation>
    </message>
    <message>
        <source>Errors on held-out known texts</source>
        <translation>Errori su testi noti tenuti da parte</translation>
    </message>
    <message>
        <source>Same author, 10 or more</source>
        <translation>Stesso autore, almeno 10</translation>
    </message>
    <message>
        <source>Same author, 1/10 or less</source>
        <translation>Stesso autore, al più 1/10</translation>
    </message>
    <message>
        <source>Another, 1/10 or less</source>
        <translation>Un altro, al più 1/10</translation>
    </message>
    <message>
        <source>Another, 10 or more</source>
        <translation>Un altro, almeno 10</translation>
    </message>
    <message>
        <source>0 is perfect; at 1 or more, the ratios tell nothing</source>
        <translation>0 è perfetto; da 1 in su, i rapporti non dicono nulla</translation>
    </message>
    <message>
        <source>Trials by their likelihood ratio. Every author takes the suspect&apos;s part in turn.</source>
        <translation>Le prove secondo il loro rapporto di verosimiglianza. Ogni autore fa a turno la parte del sospettato.</translation>
    </message>
    <message>
        <source>Another, with 90% or more</source>
        <translation>A un altro, con almeno il 90%</translation>
    </message>
    <message>
        <source>Outsiders named</source>
        <translation>Estranei attribuiti</translation>
    </message>
    <message>
        <source>Outsiders, with 90% or more</source>
        <translation>Estranei, con almeno il 90%</translation>
    </message>
    <message>
        <source>An outsider is a known author whose texts were all left out of the model.</source>
        <translation>Un estraneo è un autore noto i cui testi sono stati tutti esclusi dal modello.</translation>
    </message>
    <message>
        <source>How often a named author was right, at %1</source>
        <translation>Quante volte l’autore indicato era giusto, a %1</translation>
    </message>
    <message>
        <source>Stated probability</source>
        <translation>Probabilità dichiarata</translation>
    </message>
    <message>
        <source>Came true</source>
        <translation>Risultate giuste</translation>
    </message>
    <message>
        <source>The share of these answers that is right, if %1 of all texts are by outsiders</source>
        <translation>La quota di queste risposte che è giusta, se il %1 di tutti i testi è di estranei</translation>
    </message>
    <message>
        <source>Other candidates</source>
        <translation>Altri candidati</translation>
    </message>
    <message>
        <source>Likeness to %1</source>
        <translation>Somiglianza con %1</translation>
    </message>
    <message>
        <source>Known passage by %1</source>
        <translation>Passo noto di %1</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>In esame</translation>
    </message>
    <message>
        <source>Where %1 lies among the known texts</source>
        <translation>Dove si colloca %1 tra i testi noti</translation>
    </message>
    <message>
        <source>Each mark is a held-out passage of %1, up to 120 in a row. The scale is a score, not a probability.</source>
        <translation>Ogni segno è un passo di %1 tenuto da parte, fino a 120 per riga. La scala è un punteggio, non una probabilità.</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>Each method alone</source>
        <translation>Ogni metodo da solo</translation>
    </message>
    <message>
        <source>Each names the nearest author, however far. They read the same text, so they can err together.</source>
        <translation>Ognuno indica l’autore più vicino, per lontano che sia. Leggono lo stesso testo, quindi possono sbagliare insieme.</translation>
    </message>
    <message>
        <source>Nearest author</source>
        <translation>Autore più vicino</translation>
    </message>
    <message>
        <source>How often it found the true author of a held-out passage nearest</source>
        <translation>Quante volte ha trovato più vicino il vero autore di un passo tenuto da parte</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usato</translation>
    </message>
    <message>
        <source>Whether validation gave it any weight in the answer</source>
        <translation>Se la validazione gli ha dato un peso nella risposta</translation>
    </message>
    <message>
        <source>Right by %1</source>
        <translation>Corretti secondo %1</translation>
    </message>
    <message>
        <source>It is too short: masking leaves %1, and the method needs %2.</source>
        <translation>È troppo breve: il mascheramento lascia %1, e il metodo ne richiede %2.</translation>
    </message>
    <message>
        <source>There are too few known texts to test the method on. It needs %1 unrelated ones of %2 or more, by at least two authors who each have several.</source>
        <translation>I testi noti sono troppo pochi per verificare il metodo. Ne servono %1 indipendenti di almeno %2, di almeno due autori che ne abbiano più di uno ciascuno.</translation>
    </message>
    <message>
        <source>A likelihood ratio needs %1 reference authors, not %2. Add authors, or ask which candidate wrote it.</source>
        <translation>Un rapporto di verosimiglianza richiede %1 autori di riferimento, non %2. Aggiungi autori, o chiedi quale candidato lo ha scritto.</translation>
    </message>
    <message>
        <source>On known texts of this length, the method told nothing.</source>
        <translation>Su testi noti di questa lunghezza il metodo non ha detto nulla.</translation>
    </message>
    <message>
        <source>It is unlike the known texts: by another hand, or of another kind.</source>
        <translation>È diverso dai testi noti: di un’altra mano, o di un altro tipo.</translation>
    </message>
    <message>
        <source>Greetings, signatures, quotations and names are not masked, and anyone can copy them.</source>
        <translation>Saluti, firme, citazioni e nomi non sono mascherati, e chiunque può copiarli.</translation>
    </message>
    <message>
        <source>With two candidates, “someone else” cannot be tested and keeps its chance from beforehand. An outsider would be taken for the nearer of the two.</source>
        <translation>Con due candidati, “qualcun altro” non si può verificare e mantiene la probabilità di partenza. Un estraneo sarebbe scambiato per il più vicino dei due.</translation>
    </message>
    <message>
        <source>The reference population has only %1 authors.</source>
        <translation>La popolazione di riferimento ha solo %1 autori.</translation>
    </message>
    <message>
        <source>Known texts that are copies of a questioned one, or in its work or thread, were left out.</source>
        <translation>I testi noti che sono copie di uno in esame, o fanno parte della sua opera o conversazione, sono stati esclusi.</translation>
    </message>
    <message>
        <source>Much of the questioned wording occurs in known texts, which were left out: %1.</source>
        <translation>Buona parte delle frasi in esame ricorre in testi noti, che sono stati esclusi: %1.</translation>
    </message>
    <message>
        <source>Much of the questioned wording occurs in %1. Its author has no other text, so a match shows the copy and not a style.</source>
        <translation>Buona parte delle frasi in esame ricorre in %1. Il suo autore non ha altri testi, quindi una corrispondenza mostra la copia e non uno stile.</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Non si può dire</translation>
    </message>
    <message>
        <source>Cannot tell who wrote %1.</source>
        <translation>Non si può dire chi ha scritto %1.</translation>
    </message>
    <message>
        <source>Cannot tell whether %1 wrote %2.</source>
        <translation>Non si può dire se %1 ha scritto %2.</translation>
    </message>
    <message>
        <source>The style of %1 is %2 times as likely if %3 wrote it as if someone of the reference population did.</source>
        <translation>Lo stile di %1 è %2 volte più verosimile se lo ha scritto %3 che se lo ha scritto qualcuno della popolazione di riferimento.</translation>
    </message>
    <message>
        <source>The style of %1 is %2 times as likely if someone of the reference population wrote it as if %3 did.</source>
        <translation>Lo stile di %1 è %2 volte più verosimile se lo ha scritto qualcuno della popolazione di riferimento che se lo ha scritto %3.</translation>
    </message>
    <message>
        <source>%1 is more likely by someone else than by any candidate (%2).</source>
        <translation>%1 è più probabilmente di qualcun altro che di un candidato (%2).</translation>
    </message>
    <message>
        <source>%1 is the likeliest author of %2 (%3).</source>
        <translation>%1 è l’autore più probabile di %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is the likeliest author of %2 (%3), but the evidence is weak.</source>
        <translation>%1 è l’autore più probabile di %2 (%3), ma gli indizi sono deboli.</translation>
    </message>
    <message>
        <source>None of the three methods finds %1 nearest.</source>
        <translation>Nessuno dei tre metodi trova più vicino %1.</translation>
    </message>
    <message>
        <source>Only one of the three methods finds %1 nearest.</source>
        <translation>Solo uno dei tre metodi trova più vicino %1.</translation>
    </message>
    <message>
        <source>Two of the three methods find %1 nearest.</source>
        <translation>Due dei tre metodi trovano più vicino %1.</translation>
    </message>
    <message>
        <source>All three methods find %1 nearest.</source>
        <translation>Tutti e tre i metodi trovano più vicino %1.</translation>
    </message>
    <message>
        <source>The ratio is not the probability that %1 wrote the text. The number of unrelated trials keeps it between 1/%2 and %3.</source>
        <translation>Il rapporto non è la probabilità che %1 abbia scritto il testo. Il numero di prove indipendenti lo tiene tra 1/%2 e %3.</translation>
    </message>
    <message>
        <source>The probabilities assume that beforehand someone else had a chance of %1, and the candidates equal shares of the rest.</source>
        <translation>Le probabilità assumono che in partenza qualcun altro avesse il %1, e i candidati parti uguali del resto.</translation>
    </message>
    <message>
        <source>Word rates</source>
        <translation>Frequenze delle parole</translation>
    </message>
    <message>
        <source>Phrasing</source>
        <translation>Fraseggio</translation>
    </message>
    <message>
        <source>Character sequences</source>
        <translation>Sequenze di caratteri</translation>
    </message>
    <message>
        <source>Parts of the text get different answers, so it may not be by one hand. Read the attribution along the text.</source>
        <translation>Parti del testo ricevono risposte diverse, quindi potrebbe non essere di una sola mano. Leggi l’attribuzione lungo il testo.</translation>
    </message>
    <message>
        <source>All that is known of %1 is one text or work, so the method could not be tested on that author.</source>
        <translation>Di %1 si conosce un solo testo o una sola opera, quindi il metodo non ha potuto essere verificato su quell’autore.</translation>
    </message>
    <message>
        <source>Most methods find another author nearer.</source>
        <translation>La maggior parte dei metodi trova più vicino un altro autore.</translation>
    </message>
    <message>
        <source>Questioned: %1</source>
        <translation>In esame: %1</translation>
    </message>
    <message>
        <source>Known texts by %1</source>
        <translation>Testi noti di %1</translation>
    </message>
    <message>
        <source>Greetings, signatures, quotations and names are masked.</source>
        <translation>Saluti, firme, citazioni e nomi sono mascherati.</translation>
    </message>
    <message>
        <source>The topic is masked.</source>
        <translation>L’argomento è mascherato.</translation>
    </message>
    <message>
        <source>Case &amp;report…</source>
        <translation>&amp;Relazione…</translation>
    </message>
    <message>
        <source>Folder for the case report</source>
        <translation>Cartella per la relazione</translation>
    </message>
    <message>
        <source>Compare with all known texts, or type a filter</source>
        <translation>Confronta con tutti i testi noti, o scrivi un filtro</translation>
    </message>
    <message>
        <source>Mask &amp;names</source>
        <translation>Maschera &amp;nomi</translation>
    </message>
    <message>
        <source>Mask t&amp;opic</source>
        <translation>Maschera arg&amp;omento</translation>
    </message>
    <message>
        <source>Leave out greetings, signatures, quotations and names</source>
        <translation>Esclude saluti, firme, citazioni e nomi</translation>
    </message>
    <message>
        <source>Read only function words and punctuation</source>
        <translation>Legge solo parole grammaticali e punteggiatura</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>&amp;Testo</translation>
    </message>
    <message>
        <source>&amp;Suspect</source>
        <translation>&amp;Sospettato</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Tutti (%1)</translation>
    </message>
    <message>
        <source>none: ask who wrote it</source>
        <translation>nessuno: chi lo ha scritto?</translation>
    </message>
    <message>
        <source>There is no questioned text. Add a text without a label, and this page compares it with the labelled ones.</source>
        <translation>Non c’è alcun testo in esame. Aggiungi un testo senza etichetta, e questa pagina lo confronta con quelli etichettati.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribuzione</translation>
    </message>
    <message>
        <source>Wrote the case report to %1, as PDF and HTML.</source>
        <translation>Relazione scritta in %1, in PDF e HTML.</translation>
    </message>
    <message>
        <source>There is no questioned text.</source>
        <translation>Non c’è alcun testo in esame.</translation>
    </message>
    <message>
        <source>Give one as a FILE after SOURCE, or choose documents with --where.</source>
        <translation>Indicane uno come FILE dopo SOURCE, o scegli dei documenti con --where.</translation>
    </message>
    <message>
        <source>In texts that Ductus redacted: a word that has a capital within a sentence and is never in lower case, or a number of six digits or more. Some are names and accounts: read them before you share the study.</source>
        <translation>Nei testi oscurati da Ductus: una parola che ha la maiuscola all’interno di una frase e non è mai in minuscolo, o un numero di sei o più cifre. Alcuni sono nomi e conti: leggili prima di condividere lo studio.</translation>
    </message>
    <message>
        <source>revision %1 of %2</source>
        <translation>revisione %1 di %2</translation>
    </message>
    <message>
        <source>%1 tested</source>
        <translation>%1 nel test</translation>
    </message>
    <message>
        <source>%1, %2 in training</source>
        <translation>%1, %2 nell’addestramento</translation>
    </message>
    <message>
        <source>The corpus has been edited since</source>
        <translation>Il corpus è stato modificato nel frattempo</translation>
    </message>
    <message>
        <source>Scored on corrected labels</source>
        <translation>Punteggi su etichette corrette</translation>
    </message>
    <message>
        <source>Test documents were excluded</source>
        <translation>Alcuni documenti di test sono stati esclusi</translation>
    </message>
    <message>
        <source>These predictions were made on an earlier revision of the corpus, and are held against its present labels and documents: %1.</source>
        <translation>Queste predizioni risalgono a una revisione precedente del corpus e sono confrontate con le etichette e i documenti attuali: %1.</translation>
    </message>
    <message>
        <source>The scores rest on labels that were corrected in this study, so they cannot be compared with scores on the corpus as it came: %1.</source>
        <translation>I punteggi si basano su etichette corrette in questo studio, quindi non sono confrontabili con quelli sul corpus originale: %1.</translation>
    </message>
    <message>
        <source>Some test documents were excluded in this study, or lost their label, so the scores are not those of the whole test set: %1.</source>
        <translation>In questo studio alcuni documenti di test sono stati esclusi o hanno perso l’etichetta, quindi i punteggi non sono quelli dell’intero insieme di test: %1.</translation>
    </message>
    <message>
        <source>The runs that came with this copy were made before it.</source>
        <translation>Le esecuzioni fornite con questa copia sono anteriori all’oscuramento.</translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation>Non c’è nessuna modifica da annullare.</translation>
    </message>
    <message>
        <source>There is no edit to redo.</source>
        <translation>Non c’è nessuna modifica da ripetere.</translation>
    </message>
    <message>
        <source>This would change no document.</source>
        <translation>Così non cambierebbe nessun documento.</translation>
    </message>
    <message>
        <source>This would exclude every document.</source>
        <translation>Così sarebbero esclusi tutti i documenti.</translation>
    </message>
    <message>
        <source>Choose fewer.</source>
        <translation>Scegline meno.</translation>
    </message>
    <message>
        <source>The target is %1, which cannot be edited.</source>
        <translation>L’obiettivo è %1, che non si può modificare.</translation>
    </message>
    <message>
        <source>Open the corpus with another target.</source>
        <translation>Apri il corpus con un altro obiettivo.</translation>
    </message>
    <message>
        <source>No task uses %1 of these.</source>
        <translation>Tra questi, quelli che nessun task usa sono %1.</translation>
    </message>
    <message>
        <source>Each problem of this corpus keeps its own documents.</source>
        <translation>Ogni problema di questo corpus mantiene i propri documenti.</translation>
    </message>
    <message>
        <source>A labelled document needs a genre to be trained on.</source>
        <translation>Un documento etichettato deve avere un genere per entrare nell’addestramento.</translation>
    </message>
    <message>
        <source>A task needs labelled documents of at least two classes.</source>
        <translation>Un task richiede documenti etichettati di almeno due classi.</translation>
    </message>
    <message>
        <source>The study had copies or near duplicates already: %1.</source>
        <translation>Lo studio aveva già copie o quasi duplicati: %1.</translation>
    </message>
    <message>
        <source>Editing the corpus</source>
        <translation>Modifica del corpus</translation>
    </message>
    <message>
        <source>The corpus would have more classes than the limit of %1.</source>
        <translation>Il corpus avrebbe più classi del limite di %1.</translation>
    </message>
    <message>
        <source>%1 is a new class.</source>
        <translation>%1 è una nuova classe.</translation>
    </message>
    <message>
        <source>The class needs another name.</source>
        <translation>La classe ha bisogno di un altro nome.</translation>
    </message>
    <message>
        <source>Added %1 from %2</source>
        <translation>Aggiunta di %1 da %2</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 come %2</translation>
    </message>
    <message>
        <source>Cut %1 into %2 of %3 words</source>
        <translation>Taglio di %1 in %2 di %3 parole</translation>
    </message>
    <message numerus="yes">
        <source>%n samples</source>
        <translation>
            <numerusform>%n campione</numerusform>
            <numerusform>%n campioni</numerusform>
        </translation>
    </message>
    <message>
        <source>Took the label off %1</source>
        <translation>Etichetta tolta a %1</translation>
    </message>
    <message>
        <source>Labelled %1 as %2</source>
        <translation>Etichetta %2 assegnata a %1</translation>
    </message>
    <message>
        <source>Renamed the class %1 to %2</source>
        <translation>Classe %1 rinominata in %2</translation>
    </message>
    <message>
        <source>Merged the class %1 into %2</source>
        <translation>Classe %1 unita a %2</translation>
    </message>
    <message>
        <source>Excluded %1</source>
        <translation>Esclusione di %1</translation>
    </message>
    <message>
        <source>Included %1 again</source>
        <translation>Reinclusione di %1</translation>
    </message>
    <message>
        <source>Undid revision %1</source>
        <translation>Revisione %1 annullata</translation>
    </message>
    <message>
        <source>Redid revision %1</source>
        <translation>Revisione %1 ripetuta</translation>
    </message>
    <message>
        <source>%1. This is revision %2.</source>
        <translation>%1. Questa è la revisione %2.</translation>
    </message>
    <message>
        <source>This is a study.</source>
        <translation>Questo è uno studio.</translation>
    </message>
    <message>
        <source>Export its documents, and add those.</source>
        <translation>Esporta i suoi documenti e aggiungi quelli.</translation>
    </message>
    <message>
        <source>There is no text here to add.</source>
        <translation>Qui non c’è testo da aggiungere.</translation>
    </message>
    <message>
        <source>Not added: %1 has no text.</source>
        <translation>Non aggiunto: %1 non ha testo.</translation>
    </message>
    <message>
        <source>The corpus has no attribute %1 that can be given.</source>
        <translation>Il corpus non ha un attributo %1 che si possa assegnare.</translation>
    </message>
    <message>
        <source>The study is redacted, and what was added is not.</source>
        <translation>Lo studio è oscurato, ma ciò che è stato aggiunto non lo è.</translation>
    </message>
    <message>
        <source>None of these documents has more than %1 words.</source>
        <translation>Nessuno di questi documenti ha più di %1 parole.</translation>
    </message>
    <message>
        <source>Edits of the corpus</source>
        <translation>Modifiche del corpus</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>annullata</translation>
    </message>
    <message numerus="yes">
        <source>%n runs were made on an earlier revision of the corpus.</source>
        <translation>
            <numerusform>%n esecuzione risale a una revisione precedente del corpus.</numerusform>
            <numerusform>%n esecuzioni risalgono a una revisione precedente del corpus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely left</source>
        <translation>Probabili residui</translation>
    </message>
    <message>
        <source>Words with a capital that are never in lower case, and numbers of six digits or more. Whatever else tells who is meant, such as an event or a job, is not listed.</source>
        <translation>Parole con la maiuscola che non sono mai in minuscolo, e numeri di sei o più cifre. Non è elencato ciò che altrimenti rivela di chi si parla, come un evento o un lavoro.</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Riaddestra</translation>
    </message>
    <message>
        <source>Show the edits</source>
        <translation>Mostra le modifiche</translation>
    </message>
    <message>
        <source>With pseudonyms: %1.</source>
        <translation>Con pseudonimi: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n excluded documents too.</source>
        <translation>
            <numerusform>Contiene anche %n documento escluso.</numerusform>
            <numerusform>Contiene anche %n documenti esclusi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n words and numbers may still name someone.</source>
        <translation>
            <numerusform>%n parola o numero può ancora identificare qualcuno.</numerusform>
            <numerusform>%n parole e numeri possono ancora identificare qualcuno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy would replace the study itself.</source>
        <translation>La copia sostituirebbe lo studio stesso.</translation>
    </message>
    <message>
        <source>There is a study here already.</source>
        <translation>Qui c’è già uno studio.</translation>
    </message>
    <message>
        <source>The study holds this corpus with other edits.</source>
        <translation>Lo studio contiene questo corpus con altre modifiche.</translation>
    </message>
    <message>
        <source>Relabel or exclude this document</source>
        <translation>Cambia l’etichetta o escludi questo documento</translation>
    </message>
    <message>
        <source>Cha&amp;nge the label…</source>
        <translation>Ca&amp;mbia l’etichetta…</translation>
    </message>
    <message>
        <source>Label for %1:</source>
        <translation>Etichetta per %1:</translation>
    </message>
    <message>
        <source>Take the label off, to &amp;question it</source>
        <translation>Togli l’etichetta, per attri&amp;buirlo</translation>
    </message>
    <message>
        <source>E&amp;xclude from the corpus</source>
        <translation>Escl&amp;udi dal corpus</translation>
    </message>
    <message>
        <source>&amp;Include again</source>
        <translation>Includi di &amp;nuovo</translation>
    </message>
    <message>
        <source>C&amp;ut into samples…</source>
        <translation>Div&amp;idi in campioni…</translation>
    </message>
    <message>
        <source>Cut into samples</source>
        <translation>Dividi in campioni</translation>
    </message>
    <message>
        <source>Words in a sample. A shorter text stays whole, and what is left at the end is dropped:</source>
        <translation>Parole per campione. Un testo più breve resta intero, e ciò che avanza alla fine è scartato:</translation>
    </message>
    <message>
        <source>A&amp;dd a text…</source>
        <translation>Aggiun&amp;gi un testo…</translation>
    </message>
    <message>
        <source>Add a text…</source>
        <translation>Aggiungi un testo…</translation>
    </message>
    <message>
        <source>This edit has been undone or redone in the log since.</source>
        <translation>Nel frattempo questa modifica è stata annullata o ripetuta nel registro.</translation>
    </message>
    <message>
        <source>See Corpus › Log of edits.</source>
        <translation>Vedi Corpus › Registro delle modifiche.</translation>
    </message>
    <message>
        <source>The edit will be made when the work in progress has ended.</source>
        <translation>La modifica sarà fatta al termine del lavoro in corso.</translation>
    </message>
    <message>
        <source>Not known: they are questioned texts</source>
        <translation>Ignota: sono testi da attribuire</translation>
    </message>
    <message>
        <source>Known, and the same for all</source>
        <translation>Nota, e uguale per tutti</translation>
    </message>
    <message>
        <source>As their sender, column or folder says</source>
        <translation>Quella del mittente, della colonna o della cartella</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation>Aggiungi documenti</translation>
    </message>
    <message>
        <source>&amp;Choose files…</source>
        <translation>Scegl&amp;i i file…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Choose or drop text, Word, PDF and mail files, tables or folders.</source>
        <translation>Scegli o trascina file di testo, Word, PDF e di posta, tabelle o cartelle.</translation>
    </message>
    <message>
        <source>Or paste a &amp;text</source>
        <translation>Oppure incolla un &amp;testo</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativo</translation>
    </message>
    <message>
        <source>One of the classes, or a new one</source>
        <translation>Una delle classi, o una nuova</translation>
    </message>
    <message>
        <source>Whole texts</source>
        <translation>Testi interi</translation>
    </message>
    <message>
        <source>&amp;Name of that text</source>
        <translation>&amp;Nome di quel testo</translation>
    </message>
    <message>
        <source>Their &amp;label is</source>
        <translation>La loro &amp;etichetta è</translation>
    </message>
    <message>
        <source>Cla&amp;ss</source>
        <translation>Cla&amp;sse</translation>
    </message>
    <message>
        <source>&amp;Add documents…</source>
        <translation>&amp;Aggiungi documenti…</translation>
    </message>
    <message>
        <source>&amp;Paste as a document…</source>
        <translation>&amp;Incolla come documento…</translation>
    </message>
    <message>
        <source>&amp;Rename or merge classes…</source>
        <translation>&amp;Rinomina o unisci classi…</translation>
    </message>
    <message>
        <source>&amp;Cut long texts into samples…</source>
        <translation>&amp;Dividi i testi lunghi in campioni…</translation>
    </message>
    <message>
        <source>Show the e&amp;xcluded documents</source>
        <translation>Mostra i documenti &amp;esclusi</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>esclusi</translation>
    </message>
    <message>
        <source>&amp;Log of edits…</source>
        <translation>Registro delle &amp;modifiche…</translation>
    </message>
    <message>
        <source>&amp;Train again</source>
        <translation>Riaddes&amp;tra</translation>
    </message>
    <message>
        <source>&amp;Share a redacted copy…</source>
        <translation>&amp;Condividi una copia oscurata…</translation>
    </message>
    <message>
        <source>Rename or merge classes</source>
        <translation>Rinomina o unisci classi</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>&amp;Nuovo nome</translation>
    </message>
    <message>
        <source>Give it the name of another class to merge the two.</source>
        <translation>Dalle il nome di un’altra classe per unire le due.</translation>
    </message>
    <message>
        <source>&amp;Undo the latest</source>
        <translation>&amp;Annulla l’ultima</translation>
    </message>
    <message>
        <source>Show its &amp;documents</source>
        <translation>Mostra i suoi &amp;documenti</translation>
    </message>
    <message>
        <source>The study keeps the corpus as it was read, and every edit since.</source>
        <translation>Lo studio conserva il corpus così come è stato letto, e ogni modifica successiva.</translation>
    </message>
    <message>
        <source>The corpus has not been edited.</source>
        <translation>Il corpus non è stato modificato.</translation>
    </message>
    <message>
        <source>&amp;Save the copy…</source>
        <translation>&amp;Salva la copia…</translation>
    </message>
    <message>
        <source>Save the redacted copy</source>
        <translation>Salva la copia oscurata</translation>
    </message>
    <message>
        <source>Share a redacted copy</source>
        <translation>Condividi una copia oscurata</translation>
    </message>
    <message>
        <source>Names or numbers, separated by commas</source>
        <translation>Nomi o numeri, separati da virgole</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Spunta tutto</translation>
    </message>
    <message>
        <source>Give &amp;pseudonyms to</source>
        <translation>Dai &amp;pseudonimi a</translation>
    </message>
    <message>
        <source>&amp;Likely left: tick to remove</source>
        <translation>Probabili &amp;residui: spunta per rimuovere</translation>
    </message>
    <message>
        <source>Also &amp;remove</source>
        <translation>Rimuovi &amp;anche</translation>
    </message>
    <message>
        <source>Wrote the redacted copy %1.</source>
        <translation>Copia oscurata scritta in %1.</translation>
    </message>
    <message>
        <source>Only a study can be edited, and this is a corpus.</source>
        <translation>Si può modificare solo uno studio, e questo è un corpus.</translation>
    </message>
    <message>
        <source>Make one with inspect --study.</source>
        <translation>Creane uno con inspect --study.</translation>
    </message>
    <message>
        <source>No run needs training again.</source>
        <translation>Nessuna esecuzione va riaddestrata.</translation>
    </message>
    <message>
        <source>To train again, use ductus edit STUDY --retrain.</source>
        <translation>Per riaddestrare, usa ductus edit STUDY --retrain.</translation>
    </message>
    <message>
        <source>--where chooses documents, but nothing is to be done with them.</source>
        <translation>--where sceglie dei documenti, ma non è detto che cosa farne.</translation>
    </message>
    <message>
        <source>Add --label, --unlabel, --exclude, --include or --cut.</source>
        <translation>Aggiungi --label, --unlabel, --exclude, --include o --cut.</translation>
    </message>
    <message>
        <source>The study has edited this corpus, and training follows its edits.</source>
        <translation>Lo studio ha modificato questo corpus, e l’addestramento segue le sue modifiche.</translation>
    </message>
    <message>
        <source>To take out more, add --remove WORD,… and --replace.</source>
        <translation>Per togliere altro, aggiungi --remove WORD,… e --replace.</translation>
    </message>
    <message>
        <source>Added a pasted text</source>
        <translation>Aggiunto un testo incollato</translation>
    </message>
    <message>
        <source>The known texts are those that the corpus provides for training, after the edits that are listed under Material.</source>
        <translation>I testi noti sono quelli che il corpus fornisce per l’addestramento, dopo le modifiche elencate in Materiale.</translation>
    </message>
    <message>
        <source>Written on %1 by Ductus %2 from the corpus %3. The same material and settings give the same results.</source>
        <translation>Scritta il %1 da Ductus %2 a partire dal corpus %3. Lo stesso materiale e le stesse impostazioni danno gli stessi risultati.</translation>
    </message>
    <message>
        <source>The examiner edited the corpus after it was read. This is every edit.</source>
        <translation>Chi ha svolto l’esame ha modificato il corpus dopo la lettura. Queste sono tutte le modifiche.</translation>
    </message>
    <message>
        <source>On known passages of %1, the cost Cllr is %2, where 0 is perfect and 1 tells nothing. A ratio of 10 or more came for %3 of the true authors and %4 of the others.</source>
        <translation>Su passi noti di %1, il costo Cllr è %2, dove 0 è perfetto e 1 non dice nulla. Un rapporto di almeno 10 si è avuto per il %3 dei veri autori e per il %4 degli altri.</translation>
    </message>
    <message>
        <source>The likelihood ratio is %1, and an answer needs 10 or more, or 1/10 or less.</source>
        <translation>Il rapporto di verosimiglianza è %1, e per una risposta serve almeno 10, o al più 1/10.</translation>
    </message>
    <message>
        <source>%1 has %2, the other candidates %3, and someone else %4.</source>
        <translation>%1 ha %2, gli altri candidati %3, e qualcun altro %4.</translation>
    </message>
    <message>
        <source>With the label that each came with</source>
        <translation>Con l’etichetta che ciascuno aveva in origine</translation>
    </message>
    <message>
        <source>Still there, less any names and contacts: %1.</source>
        <translation>Ancora presenti, senza nomi né recapiti: %1.</translation>
    </message>
    <message>
        <source>It calls the suspect %1.</source>
        <translation>Il sospettato vi è chiamato %1.</translation>
    </message>
    <message>
        <source>To name them, untick File › Mask e-mail addresses and phone numbers in exports, and write the report again.</source>
        <translation>Per nominarli, disattiva nel menu File il mascheramento di indirizzi e-mail e numeri di telefono, e scrivi di nuovo la relazione.</translation>
    </message>
    <message>
        <source>The report has pseudonyms for authors who are known by an address.</source>
        <translation>La relazione usa pseudonimi per gli autori noti con un indirizzo.</translation>
    </message>
    <message>
        <source>The copy keeps results, tags, notes, pins and excluded documents, and has no models. Names that Ductus recognises, addresses and phone numbers are taken out. Read it before you pass it on.</source>
        <translation>La copia conserva risultati, tag, note, elementi fissati e documenti esclusi, e non ha modelli. Sono tolti i nomi che Ductus riconosce, gli indirizzi e i numeri di telefono. Leggila prima di darla ad altri.</translation>
    </message>
    <message>
        <source>%1 is not understood as a search in layers.</source>
        <translation>%1 non è una ricerca valida nei livelli.</translation>
    </message>
    <message>
        <source>Write each word in brackets, as in %1.</source>
        <translation>Scrivi ogni parola tra parentesi quadre, come in %1.</translation>
    </message>
    <message>
        <source>A layer has no field %1.</source>
        <translation>Un livello non ha il campo %1.</translation>
    </message>
    <message>
        <source>The corpus has no layer with %1.</source>
        <translation>Il corpus non ha un livello con %1.</translation>
    </message>
    <message>
        <source>Add one to the study, from a CoNLL-U file.</source>
        <translation>Aggiungine uno allo studio, da un file CoNLL-U.</translation>
    </message>
    <message>
        <source>There is no layer with %1 for %2, such as %3.</source>
        <translation>Manca un livello con %1 per %2, ad esempio %3.</translation>
    </message>
    <message>
        <source>Add one for them, or filter them out.</source>
        <translation>Aggiungine uno per loro, o escludili con un filtro.</translation>
    </message>
    <message>
        <source>lemmas</source>
        <translation>lemmi</translation>
    </message>
    <message>
        <source>tags</source>
        <comment>of parts of speech</comment>
        <translation>parti del discorso</translation>
    </message>
    <message>
        <source>fine tags</source>
        <translation>categorie fini</translation>
    </message>
    <message>
        <source>morphology</source>
        <translation>morfologia</translation>
    </message>
    <message>
        <source>dependency relations</source>
        <translation>relazioni di dipendenza</translation>
    </message>
    <message>
        <source>named entities</source>
        <translation>entità nominate</translation>
    </message>
    <message numerus="yes">
        <source>vectors of %n numbers</source>
        <translation>
            <numerusform>vettori di %n numero</numerusform>
            <numerusform>vettori di %n numeri</numerusform>
        </translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Only where available</source>
        <translation>Solo se disponibile</translation>
    </message>
    <message>
        <source>%1 runs without %2 on %3, for want of a layer or a package.</source>
        <translation>%1 fa a meno di %2 in %3, perché manca un livello o un pacchetto.</translation>
    </message>
    <message>
        <source>dimension %1 of %2</source>
        <translation>dimensione %1 di %2</translation>
    </message>
    <message>
        <source>One imported vector for each document, such as a transformer’s embedding</source>
        <translation>Un vettore importato per ogni documento, come l’embedding di un transformer</translation>
    </message>
    <message>
        <source>Runs without the family where its layer or package is missing</source>
        <translation>Fa a meno della famiglia se manca il suo livello o il suo pacchetto</translation>
    </message>
    <message>
        <source>The name of a layer of the study; auto is the latest that will do</source>
        <translation>Il nome di un livello dello studio; auto è il più recente tra quelli adatti</translation>
    </message>
    <message>
        <source>document vectors</source>
        <translation>vettori dei documenti</translation>
    </message>
    <message>
        <source>Add one to the study, from a .npy, CSV or JSON Lines file.</source>
        <translation>Aggiungine uno allo studio, da un file .npy, CSV o JSON Lines.</translation>
    </message>
    <message>
        <source>The corpus has no layer %1 with %2.</source>
        <translation>Il corpus non ha un livello %1 con %2.</translation>
    </message>
    <message>
        <source>The layer %1 lacks %2, such as %3.</source>
        <translation>Il livello %1 non copre %2, ad esempio %3.</translation>
    </message>
    <message>
        <source>Add a file for them under the same name.</source>
        <translation>Aggiungi un file per loro con lo stesso nome.</translation>
    </message>
    <message>
        <source>The model reads the layer %1, which this text lacks.</source>
        <translation>Il modello legge il livello %1, che questo testo non ha.</translation>
    </message>
    <message>
        <source>Lemmas and runs of them, from a layer</source>
        <translation>Lemmi e sequenze di lemmi, da un livello</translation>
    </message>
    <message>
        <source>Runs of parts of speech, and morphology, from a layer</source>
        <translation>Sequenze di parti del discorso e morfologia, da un livello</translation>
    </message>
    <message>
        <source>Word classes, the language’s finer tags, or each word’s morphology</source>
        <translation>Classi di parole, categorie più fini della lingua, o morfologia di ogni parola</translation>
    </message>
    <message>
        <source>Dependency relations and the shape of their trees, from a layer</source>
        <translation>Relazioni di dipendenza e forma dei loro alberi, da un livello</translation>
    </message>
    <message>
        <source>Runs of relations, each with the tags that it joins, or depths and distances</source>
        <translation>Sequenze di relazioni, ciascuna con le categorie che collega, o profondità e distanze</translation>
    </message>
    <message>
        <source>People, places, organisations and the like, from a layer</source>
        <translation>Persone, luoghi, organizzazioni e simili, da un livello</translation>
    </message>
    <message>
        <source>Only their types, or the names too, which tell of the topic</source>
        <translation>Solo i loro tipi, o anche i nomi, che rivelano l’argomento</translation>
    </message>
    <message>
        <source>The corpus’s language is not known.</source>
        <translation>La lingua del corpus non è nota.</translation>
    </message>
    <message>
        <source>Apertium tags English and Italian here, not %1.</source>
        <translation>Qui Apertium annota l’inglese e l’italiano, non %1.</translation>
    </message>
    <message>
        <source>Name the language, or add a layer from a CoNLL-U file.</source>
        <translation>Indica la lingua, o aggiungi un livello da un file CoNLL-U.</translation>
    </message>
    <message>
        <source>These documents are tagged already.</source>
        <translation>Questi documenti sono già annotati.</translation>
    </message>
    <message>
        <source>The file has no sentence in CoNLL-U.</source>
        <translation>Il file non ha frasi in CoNLL-U.</translation>
    </message>
    <message>
        <source>The file ends before the words of its last sentence.</source>
        <translation>Il file finisce prima delle parole della sua ultima frase.</translation>
    </message>
    <message>
        <source>It may have been cut short.</source>
        <translation>Potrebbe essere stato troncato.</translation>
    </message>
    <message>
        <source>This line has %1, where CoNLL-U has 10.</source>
        <translation>Questa riga ha %1, mentre CoNLL-U ne ha 10.</translation>
    </message>
    <message>
        <source>Separate the columns by tabs, and write _ in those that are empty.</source>
        <translation>Separa le colonne con tabulazioni, e scrivi _ in quelle vuote.</translation>
    </message>
    <message>
        <source>The word has the number %1, where %2 should follow.</source>
        <translation>La parola ha il numero %1, dove dovrebbe venire %2.</translation>
    </message>
    <message>
        <source>Number the words of each sentence from 1, and leave none out.</source>
        <translation>Numera le parole di ogni frase da 1, senza saltarne.</translation>
    </message>
    <message>
        <source>The head %1 is not the number of a word.</source>
        <translation>La testa %1 non è il numero di una parola.</translation>
    </message>
    <message>
        <source>Write 0 for the root, and _ if the sentence is not parsed.</source>
        <translation>Scrivi 0 per la radice, e _ se la frase non è analizzata.</translation>
    </message>
    <message>
        <source>The sentence ends before all the words of this token.</source>
        <translation>La frase finisce prima di tutte le parole di questo token.</translation>
    </message>
    <message>
        <source>Give each number of its range a line.</source>
        <translation>Dai una riga a ogni numero del suo intervallo.</translation>
    </message>
    <message>
        <source>The head is word %1, but the sentence has %2.</source>
        <translation>La testa è la parola %1, ma la frase ha %2.</translation>
    </message>
    <message>
        <source>Number heads within their sentence, and end a sentence only after its last word.</source>
        <translation>Numera le teste entro la loro frase, e chiudi una frase solo dopo l’ultima parola.</translation>
    </message>
    <message>
        <source>The words end here, but %1 goes on with %2.</source>
        <translation>Le parole finiscono qui, ma %1 continua con %2.</translation>
    </message>
    <message>
        <source>The file has %1 here, but %2 has ended.</source>
        <translation>Qui il file ha %1, ma %2 è finito.</translation>
    </message>
    <message>
        <source>The file has %1 here, but %2 has %3.</source>
        <translation>Qui il file ha %1, ma %2 ha %3.</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Allineamento</translation>
    </message>
    <message>
        <source>The words from %1 on belong to no document that still lacks them.</source>
        <translation>Le parole da %1 in poi non appartengono a nessun documento che ne sia ancora privo.</translation>
    </message>
    <message>
        <source>Annotate each document of this corpus once.</source>
        <translation>Annota ogni documento di questo corpus una sola volta.</translation>
    </message>
    <message>
        <source>An export with masked addresses was annotated. Export the documents unmasked, and annotate those.</source>
        <translation>È stata annotata un’esportazione con gli indirizzi mascherati. Esporta i documenti senza mascherarli, e annota quelli.</translation>
    </message>
    <message>
        <source>Annotate the texts as the corpus has them, for example from an unmasked export.</source>
        <translation>Annota i testi come sono nel corpus, ad esempio da un’esportazione non mascherata.</translation>
    </message>
    <message>
        <source>The header of this .npy file is damaged.</source>
        <translation>L’intestazione di questo file .npy è danneggiata.</translation>
    </message>
    <message>
        <source>Save it again with numpy.save().</source>
        <translation>Salvalo di nuovo con numpy.save().</translation>
    </message>
    <message>
        <source>The array is not one of floats. Vectors of unequal length give such an array.</source>
        <translation>L’array non contiene numeri in virgola mobile. Succede con vettori di lunghezza diversa.</translation>
    </message>
    <message>
        <source>Save equally long vectors, as in %1.</source>
        <translation>Salva vettori di uguale lunghezza, come in %1.</translation>
    </message>
    <message>
        <source>The array has the shape (%1), and not a row for each document.</source>
        <translation>L’array ha la forma (%1), e non una riga per ogni documento.</translation>
    </message>
    <message>
        <source>If it has a vector for each token, average those of each document.</source>
        <translation>Se ha un vettore per ogni token, fai la media di quelli di ogni documento.</translation>
    </message>
    <message>
        <source>The file’s length is not that of the %1 rows that its header announces.</source>
        <translation>La lunghezza del file non corrisponde alle %1 righe annunciate dall’intestazione.</translation>
    </message>
    <message>
        <source>Reading these vectors</source>
        <translation>La lettura di questi vettori</translation>
    </message>
    <message>
        <source>Use shorter vectors.</source>
        <translation>Usa vettori più corti.</translation>
    </message>
    <message>
        <source>Row %1, counted from 0, has a value that is not a finite number.</source>
        <translation>La riga %1, contando da 0, ha un valore che non è un numero finito.</translation>
    </message>
    <message>
        <source>An empty text often gives NaN; write zeros for it.</source>
        <translation>Un testo vuoto dà spesso NaN; scrivi degli zeri al suo posto.</translation>
    </message>
    <message>
        <source>A layer cannot be called %1.</source>
        <translation>Un livello non può chiamarsi %1.</translation>
    </message>
    <message>
        <source>There are no vectors here, and no CoNLL-U.</source>
        <translation>Qui non ci sono vettori, né CoNLL-U.</translation>
    </message>
    <message>
        <source>Choose a file for the layer.</source>
        <translation>Scegli un file per il livello.</translation>
    </message>
    <message>
        <source>There are %1 here, but %2 names %3.</source>
        <translation>Questo file ha %1, ma %2 nomina %3.</translation>
    </message>
    <message>
        <source>The first column may number the rows or hold ids, and the two differ.</source>
        <translation>La prima colonna può numerare le righe o contenere id, e le due letture differiscono.</translation>
    </message>
    <message>
        <source>Head it “id”, or remove it.</source>
        <translation>Intitolala “id”, o rimuovila.</translation>
    </message>
    <message numerus="yes">
        <source>%n vectors</source>
        <translation>
            <numerusform>%n vettore</numerusform>
            <numerusform>%n vettori</numerusform>
        </translation>
    </message>
    <message>
        <source>No document has the key or id %1.</source>
        <translation>Nessun documento ha la chiave o l’id %1.</translation>
    </message>
    <message>
        <source>Use the keys of an export of this study.</source>
        <translation>Usa le chiavi di un’esportazione di questo studio.</translation>
    </message>
    <message>
        <source>The id %1 is that of both %2 and %3.</source>
        <translation>L’id %1 è sia di %2 sia di %3.</translation>
    </message>
    <message>
        <source>Use the keys of an export, or choose the documents that the file is for.</source>
        <translation>Usa le chiavi di un’esportazione, o scegli i documenti a cui il file si riferisce.</translation>
    </message>
    <message>
        <source>%1 has a vector already, on line %2.</source>
        <translation>%1 ha già un vettore, alla riga %2.</translation>
    </message>
    <message>
        <source>Give each document one.</source>
        <translation>Danne uno solo a ogni documento.</translation>
    </message>
    <message>
        <source>The rows do not name their documents, and those come from %1 files, so their order is not known.</source>
        <translation>Le righe non nominano i loro documenti, che vengono da %1 file, quindi il loro ordine non è noto.</translation>
    </message>
    <message>
        <source>Give the table that the vectors were made from, such as an export, as their order.</source>
        <translation>Indica come ordine la tabella da cui sono stati calcolati i vettori, ad esempio un’esportazione.</translation>
    </message>
    <message>
        <source>There are %1 here, for %2.</source>
        <translation>Questo file ha %1, per %2.</translation>
    </message>
    <message>
        <source>These vectors have %1, but the layer’s others have %2.</source>
        <translation>Questi vettori hanno %1, ma gli altri del livello ne hanno %2.</translation>
    </message>
    <message>
        <source>All vectors must be equally long.</source>
        <translation>Tutti i vettori devono avere la stessa lunghezza.</translation>
    </message>
    <message>
        <source>Another file has given %1 a vector.</source>
        <translation>Un altro file ha già dato un vettore a %1.</translation>
    </message>
    <message>
        <source>The study has a layer %1 already, with %2.</source>
        <translation>Lo studio ha già un livello %1, con %2.</translation>
    </message>
    <message>
        <source>Give this one another name, or replace that.</source>
        <translation>Dai a questo un altro nome, o sostituisci quello.</translation>
    </message>
    <message>
        <source>The layer keeps what it had for %1.</source>
        <translation>Il livello mantiene ciò che aveva per %1.</translation>
    </message>
    <message>
        <source>There is nothing here for %1, such as %2.</source>
        <translation>Qui non c’è nulla per %1, ad esempio %2.</translation>
    </message>
    <message>
        <source>Add them, or choose the documents that the file is for.</source>
        <translation>Aggiungili, o scegli i documenti a cui il file si riferisce.</translation>
    </message>
    <message>
        <source>Several columns hold lists of numbers: %1.</source>
        <translation>Più colonne contengono liste di numeri: %1.</translation>
    </message>
    <message>
        <source>Keep only the vectors.</source>
        <translation>Tieni solo i vettori.</translation>
    </message>
    <message>
        <source>Give each document a row with its key, and its numbers in columns or in one list.</source>
        <translation>Dai a ogni documento una riga con la sua chiave, e i suoi numeri in colonne o in una lista.</translation>
    </message>
    <message>
        <source>Not taken for a part of the vectors: %1.</source>
        <translation>Non fanno parte dei vettori: %1.</translation>
    </message>
    <message>
        <source>The vector was shortened with “...” when it was written.</source>
        <translation>Il vettore è stato abbreviato con “...” quando è stato scritto.</translation>
    </message>
    <message>
        <source>Write it as a list, with tolist().</source>
        <translation>Scrivilo come lista, con tolist().</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabella non ha righe.</translation>
    </message>
    <message>
        <source>A vector has more than the limit of %1 numbers.</source>
        <translation>Un vettore supera il limite di %1 numeri.</translation>
    </message>
    <message>
        <source>This row has no vector.</source>
        <translation>Questa riga non ha un vettore.</translation>
    </message>
    <message>
        <source>This vector has %1, but that on line %2 has %3.</source>
        <translation>Questo vettore ha %1, ma quello alla riga %2 ne ha %3.</translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation>%1 non è un numero finito.</translation>
    </message>
    <message>
        <source>The table has no column “key” or “id”.</source>
        <translation>La tabella non ha una colonna “key” o “id”.</translation>
    </message>
    <message>
        <source>the sentence’s “# text”</source>
        <translation>il “# text” della frase</translation>
    </message>
    <message>
        <source>Make them agree, or remove that comment.</source>
        <translation>Falli coincidere, o rimuovi quel commento.</translation>
    </message>
    <message>
        <source>What the document’s vector adds cannot be traced to words.</source>
        <translation>Il contributo del vettore del documento non è riconducibile alle parole.</translation>
    </message>
    <message>
        <source>This document has no vector.</source>
        <translation>Questo documento non ha un vettore.</translation>
    </message>
    <message>
        <source>%1 · documents most like %2</source>
        <translation>%1 · documenti più simili a %2</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Livelli</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a file</comment>
        <translation>Da</translation>
    </message>
    <message>
        <source>in the layer %1</source>
        <translation>nel livello %1</translation>
    </message>
    <message>
        <source>The layer %1 has %2 for %3.</source>
        <translation>Il livello %1 ha %2 per %3.</translation>
    </message>
    <message>
        <source>Train or map with “document-vectors”.</source>
        <translation>Addestra o traccia la mappa con “document-vectors”.</translation>
    </message>
    <message>
        <source>Train with “rich-maxent”, or search as in [lemma=be] [tag=ADJ].</source>
        <translation>Addestra con “rich-maxent”, o cerca come in [lemma=essere] [tag=ADJ].</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (seme %2)</translation>
    </message>
    <message>
        <source>%1 has no predictions for %2.</source>
        <translation>%1 non ha predizioni per %2.</translation>
    </message>
    <message>
        <source>Layers and vectors are left out, since they would give away what was removed.</source>
        <translation>Livelli e vettori sono omessi, perché rivelerebbero ciò che è stato tolto.</translation>
    </message>
    <message>
        <source>The layer %1 is no longer in the study as it was.</source>
        <translation>Il livello %1 non è più nello studio com’era.</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Caricamento</translation>
    </message>
    <message>
        <source>The layer %1 is needed by the runs of %2.</source>
        <translation>Il livello %1 serve alle esecuzioni di %2.</translation>
    </message>
    <message>
        <source>Delete those first, or add the new layer under another name.</source>
        <translation>Elimina prima quelle, o aggiungi il nuovo livello con un altro nome.</translation>
    </message>
    <message>
        <source>The study has no layer %1.</source>
        <translation>Lo studio non ha un livello %1.</translation>
    </message>
    <message>
        <source>Similar by document vectors</source>
        <translation>Simili secondo i vettori dei documenti</translation>
    </message>
    <message>
        <source>Comparing vectors</source>
        <translation>Confronto dei vettori</translation>
    </message>
    <message>
        <source>La&amp;yer</source>
        <translation>Li&amp;vello</translation>
    </message>
    <message>
        <source>Words: whole words in a row; * is any letters and ? is one.
With layers: [lemma=be] [tag=ADJ] [relation=obj].
Regex: an ICU regular expression.</source>
        <translation>Parole: parole intere di seguito; * sta per lettere qualsiasi e ? per una.
Con i livelli: [lemma=essere] [tag=ADJ] [relation=obj].
Regex: un’espressione regolare ICU.</translation>
    </message>
    <message>
        <source>Adding a layer</source>
        <translation>Aggiunta di un livello</translation>
    </message>
    <message>
        <source>Removing a layer</source>
        <translation>Rimozione di un livello</translation>
    </message>
    <message>
        <source>La&amp;yers and vectors…</source>
        <translation>Li&amp;velli e vettori…</translation>
    </message>
    <message>
        <source>The study has no layers yet. A layer holds a parser’s lemmas, tags, relations and names from CoNLL-U, or one vector for each document.</source>
        <translation>Lo studio non ha ancora livelli. Un livello contiene lemmi, categorie, relazioni e nomi di un parser, da CoNLL-U, oppure un vettore per ogni documento.</translation>
    </message>
    <message>
        <source>&amp;Tag with Apertium</source>
        <translation>&amp;Annota con Apertium</translation>
    </message>
    <message>
        <source>All, or a filter: set:test</source>
        <translation>Tutti, o un filtro: set:test</translation>
    </message>
    <message>
        <source>Re&amp;place a layer of that name</source>
        <translation>&amp;Sostituisci un livello con lo stesso nome</translation>
    </message>
    <message>
        <source>Add the layer</source>
        <translation>Aggiungi il livello</translation>
    </message>
    <message>
        <source>Layers and vectors</source>
        <translation>Livelli e vettori</translation>
    </message>
    <message>
        <source>Add from a file</source>
        <translation>Aggiungi da un file</translation>
    </message>
    <message>
        <source>CoNLL-U, or vectors as .npy, CSV or JSON Lines</source>
        <translation>CoNLL-U, o vettori come .npy, CSV o JSON Lines</translation>
    </message>
    <message>
        <source>That of the file</source>
        <translation>Quello del file</translation>
    </message>
    <message>
        <source>For rows without keys: the export that they were made from</source>
        <translation>Per righe senza chiavi: l’esportazione da cui provengono</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>File…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Cartella…</translation>
    </message>
    <message>
        <source>&amp;Documents</source>
        <translation>&amp;Documenti</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Ordine</translation>
    </message>
    <message>
        <source>The study has no layers.</source>
        <translation>Lo studio non ha livelli.</translation>
    </message>
    <message>
        <source>Maximum entropy on the study’s imported document vectors, such as a transformer’s embeddings</source>
        <translation>Massima entropia sui vettori dei documenti importati nello studio, come gli embedding di un transformer</translation>
    </message>
    <message>
        <source>The document has more than the limit of %1 combining marks in a row.</source>
        <translation>Il documento supera il limite di %1 segni combinanti consecutivi.</translation>
    </message>
    <message>
        <source>Remove the marks or the document.</source>
        <translation>Rimuovi i segni o il documento.</translation>
    </message>
    <message>
        <source>plain values</source>
        <translation>valori grezzi</translation>
    </message>
    <message>
        <source>Applying the rules</source>
        <translation>Applicazione delle regole</translation>
    </message>
    <message>
        <source>unknown feature of %1</source>
        <translation>feature ignota di %1</translation>
    </message>
    <message>
        <source>Confidence of pruning</source>
        <translation>Confidenza della potatura</translation>
    </message>
    <message>
        <source>Fewest documents covered</source>
        <translation>Minimo di documenti coperti</translation>
    </message>
    <message>
        <source>Optimisation passes</source>
        <translation>Passate di ottimizzazione</translation>
    </message>
    <message>
        <source>noun at depth %1</source>
        <translation>nome a profondità %1</translation>
    </message>
    <message>
        <source>verb at depth %1</source>
        <translation>verbo a profondità %1</translation>
    </message>
    <message>
        <source>word that WordNet lacks</source>
        <translation>parola assente da WordNet</translation>
    </message>
    <message numerus="yes">
        <source>word with %n senses</source>
        <translation>
            <numerusform>parola con %n senso</numerusform>
            <numerusform>parola con %n sensi</numerusform>
        </translation>
    </message>
    <message>
        <source>word with %1 or more senses</source>
        <translation>parola con %1 o più sensi</translation>
    </message>
    <message>
        <source>word with %1–%2 senses</source>
        <translation>parola con %1–%2 sensi</translation>
    </message>
    <message>
        <source>How many senses the content words have and how specific they are, by WordNet</source>
        <translation>Quanti sensi hanno le parole piene e quanto sono specifiche, secondo WordNet</translation>
    </message>
    <message>
        <source>Numbers of senses, depths among the hypernyms, or both</source>
        <translation>Numero di sensi, profondità fra gli iperonimi, o entrambi</translation>
    </message>
    <message>
        <source>One pruned decision tree (C4.5)</source>
        <translation>Un solo albero di decisione potato (C4.5)</translation>
    </message>
    <message>
        <source>The confidence of pruning; smaller prunes more</source>
        <translation>La confidenza della potatura; un valore più basso pota di più</translation>
    </message>
    <message>
        <source>Fewest training documents for a rule or a leaf</source>
        <translation>Il minimo di documenti di addestramento per una regola o una foglia</translation>
    </message>
    <message>
        <source>An ordered list of if–then rules (RIPPER)</source>
        <translation>Un elenco ordinato di regole se–allora (RIPPER)</translation>
    </message>
    <message>
        <source>How often every rule is grown and pruned again</source>
        <translation>Quante volte ogni regola viene fatta ricrescere e potata di nuovo</translation>
    </message>
    <message>
        <source>The model of %1</source>
        <translation>Il modello di %1</translation>
    </message>
    <message>
        <source>This learner has no weights. The Model view shows its own rules.</source>
        <translation>Questo algoritmo non ha pesi. La vista Modello mostra le sue regole.</translation>
    </message>
    <message>
        <source>The rules no longer give the stored scores to %1: the model was trained with another version of ICU, a word list, a dictionary or a tagger. Train it again.</source>
        <translation>Le regole non danno più i punteggi salvati per %1: il modello è stato addestrato con un’altra versione di ICU, di un elenco di parole, di un dizionario o di un tagger. Addestralo di nuovo.</translation>
    </message>
    <message>
        <source>%1, fold %2</source>
        <translation>%1, fold %2</translation>
    </message>
    <message>
        <source>Someone else (likeliest: %1)</source>
        <translation>Qualcun altro (più probabile: %1)</translation>
    </message>
    <message>
        <source>%1 of fold %2</source>
        <translation>%1 del fold %2</translation>
    </message>
    <message>
        <source>training documents of %1</source>
        <translation>documenti di addestramento di %1</translation>
    </message>
    <message>
        <source>test documents that it gets right</source>
        <translation>documenti di test con risposta corretta</translation>
    </message>
    <message>
        <source>test documents that it gets wrong</source>
        <translation>documenti di test con risposta errata</translation>
    </message>
    <message>
        <source>No test of a feature was worth keeping, so the answer is always %1.</source>
        <translation>Nessuna condizione meritava di essere tenuta, quindi la risposta è sempre %1.</translation>
    </message>
    <message numerus="yes">
        <source>The tree has %n leaves.</source>
        <translation>
            <numerusform>L’albero ha %n foglia.</numerusform>
            <numerusform>L’albero ha %n foglie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %n rules.</source>
        <translation>
            <numerusform>Il modello ha %n regola.</numerusform>
            <numerusform>Il modello ha %n regole.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is never %1.</source>
        <translation>La risposta non è mai %1.</translation>
    </message>
    <message>
        <source>The widest for %1 is %2.</source>
        <translation>La più ampia per %1 è la %2.</translation>
    </message>
    <message>
        <source>The widest for %1 is %2: %3.</source>
        <translation>La più ampia per %1 è la %2: %3.</translation>
    </message>
    <message>
        <source>The last rule takes %1 of the test documents, and answers %2.</source>
        <translation>L’ultima regola prende parte dei documenti di test (%1) e risponde %2.</translation>
    </message>
    <message>
        <source>Each fold has a model of its own. This is fold %1; the last table leads to the others.</source>
        <translation>Ogni fold ha un proprio modello. Questo è il fold %1; l’ultima tabella porta agli altri.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>corretti: %1 su %2</translation>
    </message>
    <message>
        <source>%1: the widest leaves</source>
        <translation>%1: le foglie più ampie</translation>
    </message>
    <message>
        <source>%1: the widest rules</source>
        <translation>%1: le regole più ampie</translation>
    </message>
    <message>
        <source>Those that decide most training documents, for %1 first, and how they do on the test documents.</source>
        <translation>Quelle che decidono più documenti di addestramento, prima per %1, e come vanno sui documenti di test.</translation>
    </message>
    <message>
        <source>In the names of features, · is a space and ¶ a line end.</source>
        <translation>Nei nomi delle feature, · è uno spazio e ¶ un fine riga.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condizioni</translation>
    </message>
    <message>
        <source>Training documents that get to it</source>
        <translation>I documenti di addestramento che vi arrivano</translation>
    </message>
    <message>
        <source>Its accuracy on the documents that it was learned from, which flatters it</source>
        <translation>La sua accuratezza sui documenti da cui è stata appresa, quindi ottimistica</translation>
    </message>
    <message>
        <source>Test documents that get to it</source>
        <translation>I documenti di test che vi arrivano</translation>
    </message>
    <message>
        <source>Those of them that get the right answer</source>
        <translation>Quelli fra essi che ricevono la risposta corretta</translation>
    </message>
    <message>
        <source>On its test documents</source>
        <translation>Sui suoi documenti di test</translation>
    </message>
    <message>
        <source>%1: the tree</source>
        <translation>%1: l’albero</translation>
    </message>
    <message>
        <source>A text takes the first line that holds. If that has no answer, it goes on among the lines that are set in under it.</source>
        <translation>Un testo prende la prima riga che soddisfa. Se questa non ha risposta, prosegue fra le righe rientrate sotto di essa.</translation>
    </message>
    <message>
        <source>%1: the rules</source>
        <translation>%1: le regole</translation>
    </message>
    <message>
        <source>A text takes the first rule whose conditions all hold.</source>
        <translation>Un testo prende la prima regola di cui soddisfa tutte le condizioni.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>altrimenti</translation>
    </message>
    <message>
        <source>if: %1</source>
        <translation>se: %1</translation>
    </message>
    <message>
        <source>else if: %1</source>
        <translation>altrimenti se: %1</translation>
    </message>
    <message>
        <source>%1: the leaves</source>
        <translation>%1: le foglie</translation>
    </message>
    <message>
        <source>Each with the tests on the way to it, the widest first. The numbers are those of the tree’s lines.</source>
        <translation>Ciascuna con le condizioni che vi portano, a partire dalla più ampia. I numeri sono quelli delle righe dell’albero.</translation>
    </message>
    <message>
        <source>%1: the model of each fold</source>
        <translation>%1: il modello di ogni fold</translation>
    </message>
    <message>
        <source>The reader explains a document by the fold that tested it.</source>
        <translation>Il lettore spiega un documento con il fold che lo ha avuto nel test.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Foglie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>fold %1</source>
        <translation>fold %1</translation>
    </message>
    <message>
        <source>1 word</source>
        <translation>1 parola</translation>
    </message>
    <message>
        <source>%1 words</source>
        <comment>a threshold</comment>
        <translation>%1 parole</translation>
    </message>
    <message>
        <source>1 character</source>
        <translation>1 carattere</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <comment>a threshold</comment>
        <translation>%1 caratteri</translation>
    </message>
    <message>
        <source>the characters %1</source>
        <translation>i caratteri %1</translation>
    </message>
    <message>
        <source>has %1 at least %2 times</source>
        <translation>con %1 almeno %2 volte</translation>
    </message>
    <message>
        <source>has %1 at most once</source>
        <translation>con %1 al massimo una volta</translation>
    </message>
    <message>
        <source>has %1 at most %2 times</source>
        <translation>con %1 al massimo %2 volte</translation>
    </message>
    <message>
        <source>%1 is over %2 of its %3</source>
        <translation>la quota di %1 supera %2 in %3</translation>
    </message>
    <message>
        <source>%1 is at most %2 of its %3</source>
        <translation>la quota di %1 non supera %2 in %3</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <comment>a threshold</comment>
        <translation>%1 oltre %2</translation>
    </message>
    <message>
        <source>%1 at most %2</source>
        <translation>%1 al massimo %2</translation>
    </message>
    <message>
        <source>tf-idf of %1</source>
        <translation>tf-idf di %1</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>senza %1</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>qualsiasi testo</translation>
    </message>
    <message>
        <source>no other rule holds</source>
        <translation>nessun’altra regola vale</translation>
    </message>
    <message numerus="yes">
        <source>and %n more tests</source>
        <translation>
            <numerusform>e %n altra condizione</numerusform>
            <numerusform>e altre %n condizioni</numerusform>
        </translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>regola %1</translation>
    </message>
    <message>
        <source>leaf %1</source>
        <translation>foglia %1</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>ramo %1</translation>
    </message>
    <message>
        <source>Decided by %1: %2.</source>
        <translation>Decide la %1: %2.</translation>
    </message>
    <message>
        <source>WordNet’s database is damaged.</source>
        <translation>Il database di WordNet è danneggiato.</translation>
    </message>
    <message>
        <source>Install the package wordnet-base again.</source>
        <translation>Installa di nuovo il pacchetto wordnet-base.</translation>
    </message>
    <message>
        <source>WordNet is not installed.</source>
        <translation>WordNet non è installato.</translation>
    </message>
    <message>
        <source>Install the package wordnet-base, or leave the family “word-senses” out.</source>
        <translation>Installa il pacchetto wordnet-base o escludi la famiglia “word-senses”.</translation>
    </message>
    <message>
        <source>One pruned tree (C4.5) on markers of style: our approximation of Tanguy and others at PAN 2011</source>
        <translation>Un albero potato (C4.5) su marcatori di stile: la nostra approssimazione di Tanguy e altri a PAN 2011</translation>
    </message>
    <message>
        <source>If–then rules (RIPPER) on markers of style: our approximation of Tanguy and others at PAN 2011</source>
        <translation>Regole se–allora (RIPPER) su marcatori di stile: la nostra approssimazione di Tanguy e altri a PAN 2011</translation>
    </message>
    <message>
        <source>No document of this sample is tested any more.</source>
        <translation>Nessun documento di questo campione è più nel test.</translation>
    </message>
    <message>
        <source>Draw another, with a new seed.</source>
        <translation>Estraine un altro, con un nuovo seme.</translation>
    </message>
    <message>
        <source>The reader needs a name of 2 to %1 characters, with a letter in it.</source>
        <translation>Il lettore deve avere un nome da 2 a %1 caratteri, con almeno una lettera.</translation>
    </message>
    <message>
        <source>%1 is the name of a class.</source>
        <translation>%1 è il nome di una classe.</translation>
    </message>
    <message>
        <source>Give the reader another name.</source>
        <translation>Dai al lettore un altro nome.</translation>
    </message>
    <message>
        <source>%1 has already read this sample.</source>
        <translation>%1 ha già letto questo campione.</translation>
    </message>
    <message>
        <source>Give another name, or let the new answers take the place of those.</source>
        <translation>Indica un altro nome, oppure fai sostituire quelle risposte dalle nuove.</translation>
    </message>
    <message>
        <source>%1 has no reading of this sample.</source>
        <translation>%1 non ha una lettura di questo campione.</translation>
    </message>
    <message>
        <source>Some test documents of %1 have no label, so a reader could not be scored.</source>
        <translation>Alcuni documenti di test di %1 non hanno etichetta, quindi un lettore non potrebbe essere valutato.</translation>
    </message>
    <message>
        <source>Choose a task that has gold.</source>
        <translation>Scegli un task che abbia il gold.</translation>
    </message>
    <message>
        <source>The test texts of %1 are not of two classes or more.</source>
        <translation>I testi di test di %1 non sono di almeno due classi.</translation>
    </message>
    <message>
        <source>Choose another task.</source>
        <translation>Scegli un altro task.</translation>
    </message>
    <message>
        <source>Blind reading: %1</source>
        <translation>Lettura cieca: %1</translation>
    </message>
    <message>
        <source>The study has no such blind sample.</source>
        <translation>Lo studio non ha questo campione cieco.</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lettore</translation>
    </message>
    <message>
        <source>Accuracy on the blind sample</source>
        <translation>Accuratezza sul campione cieco</translation>
    </message>
    <message>
        <source>Agreement with each reader (Cohen&apos;s κ)</source>
        <translation>Accordo con ogni lettore (κ di Cohen)</translation>
    </message>
    <message>
        <source>With 95% intervals, on the documents that both answered. At 0, two agree only by chance.</source>
        <translation>Con intervalli al 95%, sui documenti a cui entrambi hanno risposto. A 0, l’accordo è solo casuale.</translation>
    </message>
    <message>
        <source>Readers and models on the blind sample</source>
        <translation>Lettori e modelli sul campione cieco</translation>
    </message>
    <message>
        <source>“Cannot tell” counts as an error</source>
        <translation>“Non si può dire” conta come errore</translation>
    </message>
    <message>
        <source>When answered</source>
        <translation>Se risponde</translation>
    </message>
    <message>
        <source>Accuracy on the documents that got an answer</source>
        <translation>Accuratezza sui documenti che hanno avuto una risposta</translation>
    </message>
    <message>
        <source>errors of %1</source>
        <translation>errori di %1</translation>
    </message>
    <message>
        <source>%1 cannot tell</source>
        <translation>%1 non sa dire</translation>
    </message>
    <message>
        <source>answered by %1</source>
        <translation>con risposta di %1</translation>
    </message>
    <message>
        <source>Each reader against the others</source>
        <translation>Ogni lettore contro gli altri</translation>
    </message>
    <message>
        <source>Δ is the reader&apos;s accuracy minus the other&apos;s, with a paired test; p has Holm&apos;s correction. Cohen&apos;s κ is over the n documents that both answered.</source>
        <translation>Δ è l’accuratezza del lettore meno quella dell’altro, con un test appaiato; p ha la correzione di Holm. Il κ di Cohen è sugli n documenti a cui entrambi hanno risposto.</translation>
    </message>
    <message>
        <source>Reader and other</source>
        <translation>Lettore e altro</translation>
    </message>
    <message>
        <source>95% interval of Δ</source>
        <translation>Intervallo al 95% di Δ</translation>
    </message>
    <message>
        <source>95% interval of κ</source>
        <translation>Intervallo al 95% di κ</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Discordi</translation>
    </message>
    <message>
        <source>answered by %1 and %2</source>
        <translation>con risposta di %1 e %2</translation>
    </message>
    <message>
        <source>Right answers in each class</source>
        <translation>Risposte giuste in ogni classe</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>%1 ha ragione</translation>
    </message>
    <message>
        <source>With several seeds, accuracy is their mean, a document is right if most get it right, and κ is of the current one.</source>
        <translation>Con più semi, l’accuratezza è la loro media, un documento è giusto se lo è per la maggior parte, e κ è del seme corrente.</translation>
    </message>
    <message>
        <source>Blind sample</source>
        <translation>Campione cieco</translation>
    </message>
    <message>
        <source>%1 gets %2 of the sample right; always giving the same answer gets %3.</source>
        <translation>%1 indovina il %2 del campione; dando sempre la stessa risposta si ottiene il %3.</translation>
    </message>
    <message>
        <source>%1 (%2) is not reliably better or worse than %3 (%4; %5).</source>
        <translation>%1 (%2) non fa con certezza né meglio né peggio di %3 (%4; %5).</translation>
    </message>
    <message>
        <source>%1 (%2) is better than %3 (%4; %5).</source>
        <translation>%1 (%2) fa meglio di %3 (%4; %5).</translation>
    </message>
    <message>
        <source>%1 (%2) is worse than %3 (%4; %5).</source>
        <translation>%1 (%2) fa peggio di %3 (%4; %5).</translation>
    </message>
    <message>
        <source>All scores are of one sample of %1 from %2, drawn class by class with seed %3.</source>
        <translation>Tutti i punteggi sono di un solo campione di %1 da %2, estratto classe per classe con il seme %3.</translation>
    </message>
    <message>
        <source>The reader named is the best of %1.</source>
        <translation>Il lettore indicato è il migliore di %1.</translation>
    </message>
    <message>
        <source>The model named is the best of %1.</source>
        <translation>Il modello indicato è il migliore di %1.</translation>
    </message>
    <message>
        <source>Some labels could be known from another reading by the same person: %1.</source>
        <translation>Alcune etichette potevano essere note da un’altra lettura della stessa persona: %1.</translation>
    </message>
    <message>
        <source>“Cannot tell” counts as an error, although a guess might have been right: %1.</source>
        <translation>“Non si può dire” conta come errore, anche se tirando a indovinare la risposta poteva essere giusta: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n readings of this sample were discarded after they had been scored.</source>
        <translation>
            <numerusform>%n lettura di questo campione è stata scartata dopo essere stata valutata.</numerusform>
            <numerusform>%n letture di questo campione sono state scartate dopo essere state valutate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits of the corpus took %1 out of the sample after it was drawn.</source>
        <translation>Le modifiche al corpus hanno tolto %1 dal campione dopo l’estrazione.</translation>
    </message>
    <message>
        <source>The sample is not fully balanced: the largest class has %1, and others have fewer or none (%2 of %3 classes).</source>
        <translation>Il campione non è del tutto bilanciato: la classe più grande ha %1, e altre ne hanno meno o nessuno (%2 classi su %3).</translation>
    </message>
    <message>
        <source>Readers saw only the first %1 characters of %2.</source>
        <translation>I lettori hanno visto solo i primi %1 caratteri di %2.</translation>
    </message>
    <message>
        <source>Nobody has finished reading this sample.</source>
        <translation>Nessuno ha finito di leggere questo campione.</translation>
    </message>
    <message>
        <source>Here “someone else” is a class like the others, and is right for an outsider. The models keep the thresholds that they have on the whole task.</source>
        <translation>Qui “qualcun altro” è una classe come le altre, ed è la risposta giusta per un estraneo. I modelli mantengono le soglie che hanno sull’intero task.</translation>
    </message>
    <message>
        <source>Left out, for want of a prediction for every document: %1.</source>
        <translation>Esclusi, perché manca la predizione di qualche documento: %1.</translation>
    </message>
    <message>
        <source>Unfinished, and not counted: %1.</source>
        <translation>Letture non finite, e non contate: %1.</translation>
    </message>
    <message>
        <source>The answer %1 is none of the choices.</source>
        <translation>La risposta %1 non è tra le scelte.</translation>
    </message>
    <message>
        <source>A question mark says “cannot tell”.</source>
        <translation>Un punto interrogativo significa “non si può dire”.</translation>
    </message>
    <message>
        <source>The answer %1 could mean several classes.</source>
        <translation>La risposta %1 può indicare più classi.</translation>
    </message>
    <message>
        <source>Write it exactly as in the choices, and undo any renaming that passed a name on.</source>
        <translation>Scrivila esattamente come nelle scelte, e annulla ogni rinomina che ha passato un nome a un’altra classe.</translation>
    </message>
    <message>
        <source>Its numbers are not those of any sample in this study.</source>
        <translation>I suoi numeri non sono quelli di alcun campione di questo studio.</translation>
    </message>
    <message>
        <source>Open the study that the spreadsheet was written from.</source>
        <translation>Apri lo studio da cui il foglio di calcolo è stato scritto.</translation>
    </message>
    <message>
        <source>The number %1 is not in the sample.</source>
        <translation>Il numero %1 non è nel campione.</translation>
    </message>
    <message>
        <source>Restore the column of numbers as it was written.</source>
        <translation>Ripristina la colonna dei numeri com’era stata scritta.</translation>
    </message>
    <message>
        <source>The number %1 has two different answers.</source>
        <translation>Il numero %1 ha due risposte diverse.</translation>
    </message>
    <message>
        <source>Remove one of its rows.</source>
        <translation>Togli una delle sue righe.</translation>
    </message>
    <message>
        <source>The column “answer” is empty.</source>
        <translation>La colonna “answer” è vuota.</translation>
    </message>
    <message>
        <source>Choose the spreadsheet that the reader has filled in and saved.</source>
        <translation>Scegli il foglio di calcolo che il lettore ha compilato e salvato.</translation>
    </message>
    <message>
        <source>With more, up to %1, the classes would not be balanced.</source>
        <translation>Con un numero maggiore, fino a %1, le classi non sarebbero bilanciate.</translation>
    </message>
    <message>
        <source>The reader puts one of the choices in each empty cell under “answer”.</source>
        <translation>Il lettore scrive una delle scelte in ogni cella vuota sotto “answer”.</translation>
    </message>
    <message>
        <source>The table has no columns headed “number” and “answer”.</source>
        <translation>La tabella non ha colonne intitolate “number” e “answer”.</translation>
    </message>
    <message>
        <source>Keep the first row as Ductus wrote it.</source>
        <translation>Lascia la prima riga come l’ha scritta Ductus.</translation>
    </message>
    <message>
        <source>A spreadsheet with empty answers cannot replace a finished reading.</source>
        <translation>Un foglio di calcolo con risposte vuote non può sostituire una lettura finita.</translation>
    </message>
    <message numerus="yes">
        <source>%n texts have no answer, so the reading does not count yet.</source>
        <translation>
            <numerusform>%n testo non ha risposta, quindi la lettura non conta ancora.</numerusform>
            <numerusform>%n testi non hanno risposta, quindi la lettura non conta ancora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a part of the answer</source>
        <translation>Scrivi parte della risposta</translation>
    </message>
    <message>
        <source>Blind reading</source>
        <translation>Lettura cieca</translation>
    </message>
    <message>
        <source>Most documents</source>
        <translation>Documenti al massimo</translation>
    </message>
    <message>
        <source>Write a spreadsheet…</source>
        <translation>Scrivi un foglio di calcolo…</translation>
    </message>
    <message>
        <source>For a reader who has no Ductus</source>
        <translation>Per un lettore che non ha Ductus</translation>
    </message>
    <message>
        <source>Start reading</source>
        <translation>Inizia a leggere</translation>
    </message>
    <message>
        <source>The same task, size and seed give every reader the same texts. A reader who has seen their labels elsewhere is not blind.</source>
        <translation>Con task, dimensione e seme uguali, ogni lettore riceve gli stessi testi. Chi ne ha visto altrove le etichette non legge alla cieca.</translation>
    </message>
    <message>
        <source>Drawing the sample</source>
        <translation>Estrazione del campione</translation>
    </message>
    <message>
        <source>The sample has %1.</source>
        <translation>Il campione ha %1.</translation>
    </message>
    <message>
        <source>It has been read by %1.</source>
        <translation>È stato letto da %1.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Letture</translation>
    </message>
    <message>
        <source>Import a filled spreadsheet…</source>
        <translation>Importa un foglio compilato…</translation>
    </message>
    <message>
        <source>&amp;New reading…</source>
        <translation>&amp;Nuova lettura…</translation>
    </message>
    <message>
        <source>There is nothing to read: that needs labelled documents of at least two classes.</source>
        <translation>Non c’è nulla da leggere: servono documenti etichettati di almeno due classi.</translation>
    </message>
    <message>
        <source>Can a person do better than the models? Have someone label a balanced sample without seeing its labels.</source>
        <translation>Una persona può fare meglio dei modelli? Fai etichettare a qualcuno un campione bilanciato senza che ne veda le etichette.</translation>
    </message>
    <message>
        <source>A reading is under way.</source>
        <translation>È in corso una lettura.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Continua come %1</translation>
    </message>
    <message>
        <source>The results are hidden meanwhile, since they show the labels.</source>
        <translation>Intanto i risultati sono nascosti, perché mostrano le etichette.</translation>
    </message>
    <message>
        <source>Show the results anyway</source>
        <translation>Mostra comunque i risultati</translation>
    </message>
    <message>
        <source>Discard the reading by %1…</source>
        <translation>Scarta la lettura di %1…</translation>
    </message>
    <message>
        <source>Spreadsheet for a reader</source>
        <translation>Foglio di calcolo per un lettore</translation>
    </message>
    <message>
        <source>Filled spreadsheet</source>
        <translation>Foglio di calcolo compilato</translation>
    </message>
    <message>
        <source>Who filled it in?</source>
        <translation>Chi lo ha compilato?</translation>
    </message>
    <message>
        <source>Discard the answers of %1?</source>
        <translation>Scartare le risposte di %1?</translation>
    </message>
    <message>
        <source>This cannot be undone. If the reading was finished, the results will say that one was discarded.</source>
        <translation>Non si può annullare. Se la lettura era finita, i risultati diranno che ne è stata scartata una.</translation>
    </message>
    <message>
        <source>Finish and see the results</source>
        <translation>Concludi e vedi i risultati</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Esempi</translation>
    </message>
    <message>
        <source>Training texts of each class, none of which is in the sample</source>
        <translation>Testi di addestramento di ogni classe, nessuno dei quali è nel campione</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Type, then Enter, to answer; ? for “cannot tell”. Alt+← and Alt+→ go back and on.</source>
        <translation>Per rispondere scrivi e premi Invio; ? per “non si può dire”. Alt+← e Alt+→ vanno indietro e avanti.</translation>
    </message>
    <message>
        <source>A number key answers. ← and → go back and on.</source>
        <translation>Si risponde con un tasto numerico. ← e → vanno indietro e avanti.</translation>
    </message>
    <message>
        <source>Esc pauses; every answer is kept.</source>
        <translation>Esc mette in pausa; ogni risposta è conservata.</translation>
    </message>
    <message>
        <source>&amp;Known texts</source>
        <translation>&amp;Testi noti</translation>
    </message>
    <message>
        <source>Finishing shows the labels, so your answers cannot be changed afterwards.</source>
        <translation>Concludendo si vedono le etichette, quindi le risposte non si potranno più cambiare.</translation>
    </message>
    <message>
        <source>Every text has an answer</source>
        <translation>Ogni testo ha una risposta</translation>
    </message>
    <message>
        <source>Text %1 of %2</source>
        <translation>Testo %1 di %2</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>La tua risposta: %1</translation>
    </message>
    <message>
        <source>Draw one with --write FILE, or read one in the window.</source>
        <translation>Estraine uno con --write FILE, oppure leggine uno nella finestra.</translation>
    </message>
    <message>
        <source>The study has several tasks: %1.</source>
        <translation>Lo studio ha più task: %1.</translation>
    </message>
    <message>
        <source>Choose one with --task.</source>
        <translation>Scegline uno con --task.</translation>
    </message>
    <message>
        <source>The study has several blind samples.</source>
        <translation>Lo studio ha più campioni ciechi.</translation>
    </message>
    <message>
        <source>Choose one with --task, --size and --seed.</source>
        <translation>Scegline uno con --task, --size e --seed.</translation>
    </message>
    <message>
        <source>Blind readings are kept in a study, and this is a corpus.</source>
        <translation>Le letture cieche si conservano in uno studio, e questo è un corpus.</translation>
    </message>
    <message>
        <source>A network holds the features of every token. Lower max_tokens or folds, or use shorter word vectors or fewer families.</source>
        <translation>Una rete tiene in memoria le feature di ogni token. Riduci max_tokens o folds, oppure usa vettori più corti o meno famiglie.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensioni</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Size of an embedding</source>
        <translation>Dimensione di un embedding</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>Epoche al massimo</translation>
    </message>
    <message>
        <source>Networks that vote</source>
        <translation>Reti che votano</translation>
    </message>
    <message>
        <source>Size of the hidden state</source>
        <translation>Dimensione dello stato nascosto</translation>
    </message>
    <message>
        <source>Further words kept</source>
        <translation>Altre parole conservate</translation>
    </message>
    <message>
        <source>Most tokens of a text</source>
        <translation>Token al massimo per testo</translation>
    </message>
    <message>
        <source>Passes over the text</source>
        <translation>Passate sul testo</translation>
    </message>
    <message>
        <source>Patience (epochs)</source>
        <translation>Pazienza (epoche)</translation>
    </message>
    <message>
        <source>Tokens in a window</source>
        <translation>Token in una finestra</translation>
    </message>
    <message>
        <source>a problem has too few texts to train the learner %1</source>
        <translation>un problema ha troppo pochi testi per addestrare l’algoritmo %1</translation>
    </message>
    <message>
        <source>damp_reversals does not work with the learner %1</source>
        <translation>damp_reversals non funziona con l’algoritmo %1</translation>
    </message>
    <message>
        <source>A longer text is cut into windows, whose scores are averaged</source>
        <translation>Un testo più lungo è diviso in finestre, e si fa la media dei loro punteggi</translation>
    </message>
    <message>
        <source>Of a longer text, only evenly spaced windows are read</source>
        <translation>Di un testo più lungo si leggono solo finestre a intervalli regolari</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>una parola</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un numero</translation>
    </message>
    <message>
        <source>a punctuation mark</source>
        <translation>un segno di punteggiatura</translation>
    </message>
    <message>
        <source>an emoji</source>
        <translation>un emoji</translation>
    </message>
    <message>
        <source>a redaction tag</source>
        <translation>un segnaposto di oscuramento</translation>
    </message>
    <message>
        <source>a capitalised word</source>
        <translation>una parola con l’iniziale maiuscola</translation>
    </message>
    <message>
        <source>a word in capitals</source>
        <translation>una parola in maiuscolo</translation>
    </message>
    <message>
        <source>a word with a tripled letter</source>
        <translation>una parola con una lettera triplicata</translation>
    </message>
    <message>
        <source>a word of 1–3 letters</source>
        <translation>una parola di 1–3 lettere</translation>
    </message>
    <message>
        <source>a word of 8 or more letters</source>
        <translation>una parola di 8 o più lettere</translation>
    </message>
    <message>
        <source>a token that begins a line</source>
        <translation>un token a inizio riga</translation>
    </message>
    <message>
        <source>a token that touches the one before</source>
        <translation>un token attaccato al precedente</translation>
    </message>
    <message>
        <source>Each token&apos;s kind, capitals, length and spacing</source>
        <translation>Tipo, maiuscole, lunghezza e spaziatura di ogni token</translation>
    </message>
    <message>
        <source>The file of word vectors is cut short or damaged.</source>
        <translation>Il file dei vettori di parole è troncato o danneggiato.</translation>
    </message>
    <message>
        <source>Download or copy it again.</source>
        <translation>Scaricalo o copialo di nuovo.</translation>
    </message>
    <message>
        <source>The vector of %1 has a value that is not a finite number.</source>
        <translation>Il vettore di %1 ha un valore che non è un numero finito.</translation>
    </message>
    <message>
        <source>This fastText model is quantised.</source>
        <translation>Questo modello fastText è quantizzato.</translation>
    </message>
    <message>
        <source>Use the .bin or .vec file that it was made from.</source>
        <translation>Usa il file .bin o .vec da cui è stato ricavato.</translation>
    </message>
    <message>
        <source>Reading the word vectors</source>
        <translation>Lettura dei vettori di parole</translation>
    </message>
    <message>
        <source>The file has more words than its header gives.</source>
        <translation>Il file ha più parole di quante ne indica l’intestazione.</translation>
    </message>
    <message>
        <source>Lower kept_words, or use vectors with fewer dimensions.</source>
        <translation>Riduci kept_words, oppure usa vettori con meno dimensioni.</translation>
    </message>
    <message>
        <source>The file holds no word vectors.</source>
        <translation>Il file non contiene vettori di parole.</translation>
    </message>
    <message>
        <source>The words are not in UTF-8.</source>
        <translation>Le parole non sono in UTF-8.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Salva il file in UTF-8.</translation>
    </message>
    <message>
        <source>None of the corpus&apos;s words has a vector in this file.</source>
        <translation>Nessuna parola del corpus ha un vettore in questo file.</translation>
    </message>
    <message>
        <source>Choose vectors for the corpus&apos;s language.</source>
        <translation>Scegli vettori per la lingua del corpus.</translation>
    </message>
    <message>
        <source>Word vectors may have from 1 to %1 dimensions, and these have %2.</source>
        <translation>I vettori di parole possono avere da 1 a %1 dimensioni, e questi ne hanno %2.</translation>
    </message>
    <message>
        <source>There is no such file of word vectors.</source>
        <translation>Questo file di vettori di parole non esiste.</translation>
    </message>
    <message>
        <source>Correct the recipe&apos;s file, or leave it out to train vectors on the corpus.</source>
        <translation>Correggi l’opzione file della ricetta, oppure omettila per addestrare i vettori sul corpus.</translation>
    </message>
    <message>
        <source>The file is compressed.</source>
        <translation>Il file è compresso.</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <translation>Prima decomprimilo.</translation>
    </message>
    <message>
        <source>The header gives %1 as the number of words, but the file has %2.</source>
        <translation>L’intestazione indica %1 come numero di parole, ma il file ne ha %2.</translation>
    </message>
    <message>
        <source>If the file was cut short on purpose, correct or remove the header.</source>
        <translation>Se il file è stato accorciato di proposito, correggi o togli l’intestazione.</translation>
    </message>
    <message>
        <source>Each line has a word and then its numbers, separated by spaces.</source>
        <translation>Ogni riga ha una parola e poi i suoi numeri, separati da spazi.</translation>
    </message>
    <message>
        <source>This line has no vector.</source>
        <translation>Questa riga non ha un vettore.</translation>
    </message>
    <message>
        <source>This vector has length %1, but the header gives %2.</source>
        <translation>Questo vettore ha lunghezza %1, ma l’intestazione indica %2.</translation>
    </message>
    <message>
        <source>This vector has length %1, but the first has length %2.</source>
        <translation>Questo vettore ha lunghezza %1, ma il primo ha lunghezza %2.</translation>
    </message>
    <message>
        <source>This line is too long for a word vector.</source>
        <translation>Questa riga è troppo lunga per un vettore di parola.</translation>
    </message>
    <message>
        <source>Training word vectors</source>
        <translation>Addestramento dei vettori di parole</translation>
    </message>
    <message>
        <source>dimension %1 of the word vectors</source>
        <translation>dimensione %1 dei vettori di parole</translation>
    </message>
    <message>
        <source>The mean of the words&apos; vectors, trained with fastText or read from a file</source>
        <translation>La media dei vettori delle parole, addestrati con fastText o letti da un file</translation>
    </message>
    <message>
        <source>A .vec or .bin file; without one, vectors are trained on the corpus</source>
        <translation>Un file .vec o .bin; senza, i vettori sono addestrati sul corpus</translation>
    </message>
    <message>
        <source>Any but training also takes those texts, and is transductive. With a file, it says what the file was trained on</source>
        <translation>Ogni scelta diversa da training prende anche quei testi, ed è trasduttiva. Con un file, dice su che cosa il file è stato addestrato</translation>
    </message>
    <message>
        <source>The length of the vectors that are trained</source>
        <translation>La lunghezza dei vettori addestrati</translation>
    </message>
    <message>
        <source>How often fastText goes through the text</source>
        <translation>Quante volte fastText percorre il testo</translation>
    </message>
    <message>
        <source>Beside the corpus&apos;s words, a model keeps this many of the file&apos;s first, for later texts</source>
        <translation>Oltre alle parole del corpus, un modello conserva questo numero di prime parole del file, per i testi futuri</translation>
    </message>
    <message>
        <source>The numbers that a token&apos;s features are turned into</source>
        <translation>I numeri in cui sono trasformate le feature di un token</translation>
    </message>
    <message>
        <source>The numbers in the state of each direction</source>
        <translation>I numeri nello stato di ciascuna direzione</translation>
    </message>
    <message>
        <source>The share of the features that each update does without</source>
        <translation>La quota di feature di cui ogni aggiornamento fa a meno</translation>
    </message>
    <message>
        <source>The size of Adam&apos;s steps</source>
        <translation>L’ampiezza dei passi di Adam</translation>
    </message>
    <message>
        <source>Most passes over the training documents</source>
        <translation>Passate al massimo sui documenti di addestramento</translation>
    </message>
    <message>
        <source>Training stops after this many epochs without a lower held-out loss</source>
        <translation>L’addestramento si ferma dopo questo numero di epoche senza un calo della perdita sui documenti tenuti da parte</translation>
    </message>
    <message>
        <source>Above 1, this many networks vote, and each holds out one fold of the training documents</source>
        <translation>Sopra 1, vota questo numero di reti, e ognuna tiene da parte un fold dei documenti di addestramento</translation>
    </message>
    <message>
        <source>A bidirectional LSTM, which reads the tokens in their order</source>
        <translation>Una LSTM bidirezionale, che legge i token nel loro ordine</translation>
    </message>
    <message>
        <source>A bidirectional LSTM that all genres share, with a head for each</source>
        <translation>Una LSTM bidirezionale comune a tutti i generi, con una testa per ciascuno</translation>
    </message>
    <message>
        <source>The network&apos;s loss is no longer a finite number.</source>
        <translation>La perdita della rete non è più un numero finito.</translation>
    </message>
    <message>
        <source>Lower learning_rate.</source>
        <translation>Riduci learning_rate.</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Curve di apprendimento</translation>
    </message>
    <message>
        <source>The model reads only %1 of this text&apos;s %2 tokens, in evenly spaced windows.</source>
        <translation>Il modello legge solo %1 dei %2 token di questo testo, in finestre a intervalli regolari.</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>epoca %1</translation>
    </message>
    <message>
        <source>epochs %1 to %2</source>
        <translation>epoche da %1 a %2</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoca</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Tenuti da parte</translation>
    </message>
    <message>
        <source>Kept epoch</source>
        <translation>Epoca conservata</translation>
    </message>
    <message>
        <source>Loss (cross-entropy)</source>
        <translation>Perdita (entropia incrociata)</translation>
    </message>
    <message>
        <source>Held-out accuracy (%)</source>
        <translation>Accuratezza di validazione (%)</translation>
    </message>
    <message>
        <source>held-out training documents</source>
        <translation>documenti di addestramento tenuti da parte</translation>
    </message>
    <message>
        <source>Kept from %1, by the lowest loss on held-out training documents. Having chosen the epoch, their accuracy is optimistic. The training loss is with dropout.</source>
        <translation>Stato conservato: %1, per la perdita più bassa sui documenti di addestramento tenuti da parte. Poiché hanno scelto l’epoca, la loro accuratezza è ottimistica. La perdita di addestramento è con dropout.</translation>
    </message>
    <message>
        <source>No training document could be held out, so the last epoch was kept.</source>
        <translation>Non si è potuto tenere da parte alcun documento di addestramento, quindi è stata conservata l’ultima epoca.</translation>
    </message>
    <message>
        <source>Each of the %1 networks has its own curves.</source>
        <translation>Ognuna delle %1 reti ha le proprie curve.</translation>
    </message>
    <message>
        <source>%1: learning curve</source>
        <translation>%1: curva di apprendimento</translation>
    </message>
    <message>
        <source>Only a neural network has a learning curve.</source>
        <translation>Solo una rete neurale ha una curva di apprendimento.</translation>
    </message>
    <message>
        <source>It is the same for %1.</source>
        <translation>È la stessa per %1.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>file</comment>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Scegli un file</translation>
    </message>
    <message>
        <source>A bidirectional LSTM shared by all genres, with a head for each: our approximation of GxG&apos;s multi-task network</source>
        <translation>Una LSTM bidirezionale comune a tutti i generi, con una testa per ciascuno: la nostra approssimazione della rete multi-task di GxG</translation>
    </message>
    <message>
        <source>A bidirectional LSTM over word vectors and token features: our approximation of GxG&apos;s single-task network</source>
        <translation>Una LSTM bidirezionale su vettori di parole e feature dei token: la nostra approssimazione della rete single-task di GxG</translation>
    </message>
    <message>
        <source>Training a network</source>
        <translation>Addestramento di una rete</translation>
    </message>
    <message>
        <source>Lines end in a bare CR here.</source>
        <translation>Qui le righe finiscono con un solo CR.</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF line ends.</source>
        <translation>Salva il file con fine riga LF o CRLF.</translation>
    </message>
    <message>
        <source>Training %1 kept the weights from %2.</source>
        <translation>L’addestramento di %1 ha conservato questi pesi: %2.</translation>
    </message>
    <message>
        <source>%1 confidently given to another class in cross-validation, of %2 examined.</source>
        <translation>Su %2 esaminati, %1 nettamente di un’altra classe nella validazione incrociata.</translation>
    </message>
    <message>
        <source>The list %1 has %2 here, but %3 on line %4.</source>
        <translation>Qui la lista %1 ha %2, ma ne ha %3 alla riga %4.</translation>
    </message>
    <message>
        <source>Give a score for every class in every row.</source>
        <translation>Indica un punteggio per ogni classe in ogni riga.</translation>
    </message>
    <message>
        <source>Each problem has its own candidates, so the labels of a collection cannot be edited.</source>
        <translation>Ogni problema ha i propri candidati, quindi le etichette di una raccolta non si possono modificare.</translation>
    </message>
    <message>
        <source>Open the folder of one problem.</source>
        <translation>Apri la cartella di un solo problema.</translation>
    </message>
    <message>
        <source>The system %1</source>
        <translation>Il sistema %1</translation>
    </message>
    <message>
        <source>%1 of the %2 known texts were read. A text is left out if it has fewer than %3 words after masking, is a copy of another, is related to a questioned text, or lies beyond the sample of an author who wrote very much.</source>
        <translation>Sono stati letti %1 dei %2 testi noti. Un testo è escluso se dopo il mascheramento ha meno di %3 parole, se è la copia di un altro, se è legato a un testo in esame, o se resta fuori dal campione di un autore che ha scritto moltissimo.</translation>
    </message>
    <message>
        <source>Wrongly called someone else</source>
        <translation>Dati per errore a qualcun altro</translation>
    </message>
    <message>
        <source>Rightly called someone else</source>
        <translation>Dati a ragione a qualcun altro</translation>
    </message>
    <message>
        <source>Every passage was tried both as a candidate&apos;s and as an outsider&apos;s. The last column weighs those trials %1 to %2, as the probabilities do.</source>
        <translation>Ogni brano è stato provato sia come testo di un candidato sia come testo di un estraneo. L’ultima colonna pesa queste prove %1 a %2, come fanno le probabilità.</translation>
    </message>
    <message>
        <source>They are rounded down.</source>
        <translation>Sono arrotondate per difetto.</translation>
    </message>
    <message>
        <source>Of the test documents of %1, the share called %2 goes from %3 to %4; the true share is %5.</source>
        <translation>Tra i documenti di test di %1, la quota predetta %2 passa da %3 a %4; la quota reale è %5.</translation>
    </message>
    <message>
        <source>Development scores come from training documents; any caution is about the test scores below.</source>
        <translation>I punteggi di sviluppo vengono dai documenti di addestramento; eventuali avvertenze riguardano i punteggi di test qui sotto.</translation>
    </message>
    <message>
        <source>&amp;Export all documents</source>
        <translation>&amp;Esporta tutti i documenti</translation>
    </message>
    <message>
        <source>The recipe %1 reads no layer.</source>
        <translation>La ricetta %1 non legge alcun livello.</translation>
    </message>
    <message>
        <source>Of the study’s layers, %1 reads %2.</source>
        <translation>Tra i livelli dello studio, %1 legge %2.</translation>
    </message>
    <message>
        <source>A .vec file holds vectors of words, and a layer needs those of documents.</source>
        <translation>Un file .vec contiene vettori di parole, mentre a un livello servono quelli dei documenti.</translation>
    </message>
    <message>
        <source>Give it as the file of the family word-vectors, in a recipe.</source>
        <translation>Indicalo come file della famiglia word-vectors, in una ricetta.</translation>
    </message>
    <message>
        <source>Every text that meets no other goes to %1.</source>
        <translation>Ogni testo che non ne soddisfa altre va a %1.</translation>
    </message>
    <message>
        <source>%1, the model gives every text to %2</source>
        <translation>%1, il modello assegna a %2 tutti i testi</translation>
    </message>
    <message>
        <source>%1, the model gives %3 of the texts to %2</source>
        <translation>%1, il modello assegna a %2 una quota di testi pari a %3</translation>
    </message>
    <message>
        <source>Point at a word in the reader to see its lemma, tags and relation.</source>
        <translation>Punta una parola nel lettore per vederne lemma, etichette e relazione.</translation>
    </message>
    <message>
        <source>To search a layer, use brackets: [lemma=be] [tag=ADJ].</source>
        <translation>Per cercare in un livello usa le parentesi quadre: [lemma=essere] [tag=ADJ].</translation>
    </message>
    <message>
        <source>Name it under File › Open with options, or with --language.</source>
        <translation>Indicala in File › Apri con opzioni, o con --language.</translation>
    </message>
    <message>
        <source>%1 is a single-task model on %2: multi-task learning needs training documents of two genres or more.</source>
        <translation>%1 è un modello a compito singolo su %2: l’apprendimento multi-task richiede documenti di addestramento di almeno due generi.</translation>
    </message>
    <message numerus="yes">
        <source>Only the questioned texts have changed since %n runs were made, so their scores hold.</source>
        <translation>
            <numerusform>Dopo %n esecuzione sono cambiati solo i testi in esame: i suoi punteggi restano validi.</numerusform>
            <numerusform>Dopo %n esecuzioni sono cambiati solo i testi in esame: i loro punteggi restano validi.</numerusform>
        </translation>
    </message>
</context>
</TS>
