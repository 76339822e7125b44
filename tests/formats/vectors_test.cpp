#include "core/formats/layers/read_layer.h"
#include "tests/support/corpora.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;

class DocumentVectorFiles : public testing::Test {
protected:
    std::vector<float> numbersIn(const QString& name, const QByteArray& bytes) const
    {
        return layerFrom(*corpus, name, bytes)->content(Job()).numbers;
    }

    testing::AssertionResult refused(const QString& name, const QByteArray& bytes, int line,
                                     const QString& words) const
    {
        return failsAt({name, line}, words, [&] { numbersIn(name, bytes); });
    }

    TempFolder folder;
    CorpusPtr corpus = corpusAt(folder.write("t.csv", "id,label,text\nb,0,one\na,1,two\n"));
    const std::vector<float> expected{0.5, -1, 2, 0.25, 3, 4};
};

TEST_F(DocumentVectorFiles, AreTheSameHoweverPandasRAndJsonSaveThem)
{
    for (const char* saved :
         {"v10,v2,id,v9\n4,0.25,a,3\n2,0.5,b,-1\n", "id,v1,v2,v3\na,0.25,3,4\nb,0.5,-1,2\n",
          "key;d0;d1;d2\r\nt.csv#a;0,25;3;4\r\nt.csv#b;0,5;-1;2\r\n",
          ",0,1,2\n0,0.5,-1.0,2.0\n1,0.25,3.0,4.0\n", "0,1,2\n0.5,-1.0,2.0\n0.25,3.0,4.0\n",
          ",0,1,2\na,0.25,3,4\nb,0.5,-1,2\n", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0.5,-1,2\n\"2\",0.25,3,4\n",
          "5.0e-01,-1.0e+00,2.0e+00\n2.5e-01,3.0e+00,4.0e+00\n", "a\t0.25\t3\t4\nb\t0.5\t-1\t2\n",
          "id,label,0,1,2\nb,0,0.5,-1,2\na,1,0.25,3,4\n",
          "id,text,embedding\nb,one,\"[0.5, -1, 2]\"\na,two,\"[0.25, 3, 4]\"\n",
          "id,embedding\nb,\"[ 0.5 -1.\n  2. ]\"\na,[0.25 3. 4.]\n",
          "id,embedding\nb,\"[np.float32(0.5), np.float32(-1), np.float32(2)]\"\na,\"tensor([0.25, 3, 4])\"\n",
          "{\"id\":\"a\",\"label\":1,\"vec\":[0.25,3,4]}\n{\"id\":\"b\",\"label\":0,\"vec\":[0.5,-1,2]}\n",
          "{\"embedding\": [0.5, -1, 2]}\n{\"embedding\": [0.25, 3, 4]}\n", "[0.5, -1, 2]\n[0.25, 3, 4]\n",
          "5.0e-01 -1.0e+00 2.0e+00\n2.5e-01 3.0e+00 4.0e+00\n"}) {
        SCOPED_TRACE(saved);
        EXPECT_EQ(numbersIn("v.csv", saved), expected);
    }
}

TEST_F(DocumentVectorFiles, AreTheSameInEveryLayoutOfNumpy)
{
    EXPECT_EQ(numbersIn("v.npy", npyOf("<f4", "2, 3", copiedBytesOf(expected))), expected);
    EXPECT_EQ(numbersIn("v.npy", npyOf("<f4", "2, 1, 3", copiedBytesOf(expected))), expected);
    EXPECT_EQ(numbersIn("v.npy",
                        npyOf("<f8", "2, 3", copiedBytesOf(std::vector{0.5, 0.25, -1.0, 3.0, 2.0, 4.0}), true)),
              expected);
    EXPECT_EQ(numbersIn("v.npy", npyOf(">f2", "2, 3", QByteArray::fromHex("3800 bc00 4000 3400 4200 4400"))),
              expected);
}

TEST_F(DocumentVectorFiles, AreRefusedByFileAndLine)
{
    EXPECT_TRUE(refused("v.jsonl", "{\"id\": \"a\", \"v\": [1, 2]}\n{\"id\": \"b\", \"v\": [1]}\n", 2,
                        "has 1 number, but that on line 1 has 2"));
    EXPECT_TRUE(refused("v.csv", "id,v1,v2\na,1,2\nb,1,\n", 3, "has 1 number"));
    EXPECT_TRUE(refused("v.csv", "id,v1,v2\na,1,2\nb,nan,2\n", 3, "“nan” is not a finite number"));
    EXPECT_TRUE(refused("v.csv", "id,v1,v2\na,1,2\nc,1,2\n", 3, "No document has the key or id “c”"));
    EXPECT_TRUE(refused("v.csv", "id,v1,v2\na,1,2\na,1,2\n", 3, "already, on line 2"));
    EXPECT_TRUE(refused("v.csv", "id,v1,v2\na,1,2\n", 0, "nothing here for 1 document, such as t.csv#b"));
    EXPECT_TRUE(refused("v.csv", "id,v\na,[1 ... 2]\nb,[1 ... 2]\n", 2, "shortened"));
    EXPECT_TRUE(
        refused("v.npy", npyOf("<f4", "3, 2", copiedBytesOf(expected)), 0, "3 vectors here, for 2 documents"));
    EXPECT_TRUE(refused("v.npy", npyOf("<f4", "2, 4", copiedBytesOf(expected)), 0, "length"));
    EXPECT_TRUE(refused("v.npy", npyOf("<f4", "1, 2, 3", copiedBytesOf(expected)), 0, "shape (1, 2, 3)"));
    EXPECT_TRUE(refused("v.npy", npyOf("|O", "2,", {}), 0, "unequal length"));
    EXPECT_TRUE(
        refused("v.npy", npyOf("<f4", "2, 1", copiedBytesOf(std::vector{1.0F, float(undefined)})), 0, "Row 1"));
}

TEST_F(DocumentVectorFiles, AreNotJoinedByAnOrderThatIsInDoubt)
{
    corpus = corpusAt(folder.write("n.csv", "id,label,text\n2,0,one\n1,1,two\n"));
    EXPECT_TRUE(refused("v.csv", ",V1,V2\n1,0.5,1\n2,0.5,2\n", 2, "the two differ"));

    folder.write("c/train.csv", "id,label,text\na,0,one\n");
    folder.write("c/test.csv", "id,label,text\na,1,two\n");
    corpus = corpusAt(folder.path("c"));
    const QByteArray array = npyOf("<f4", "2, 3", copiedBytesOf(expected));
    EXPECT_TRUE(refused("v.npy", array, 0, "their order is not known"));
    EXPECT_TRUE(refused("v.csv", "id,v1,v2\na,1,2\n", 2, "is that of both"));

    for (const char* order :
         {"train.csv#a\ntest.csv#a\n", "{\"key\": \"train.csv#a\"}\n{\"key\": \"test.csv#a\"}\n"}) {
        std::vector<Warning> warnings;
        const LayerPtr layer = readLayer(
            *corpus, {{folder.write("v.npy", array)}, {}, corpus->all(), folder.write("order.txt", order)},
            warnings, Job());
        EXPECT_THAT(layer->vectorOf(int(textsOf(*corpus).indexOf("one")), Job()), ElementsAre(0.5, -1, 2));
    }
}

} // namespace
} // namespace ductus
