#include "engine/mail/PostOffice.h"

#include "engine/ObjectId.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <utility>
#include <variant>

namespace ufo {

namespace {

using Office = PostOffice<std::variant<int, char>>;

struct Reader final : IReceiver<int>, IReceiver<char>
{
    void Receive(const int& number) override
    {
        heard += std::to_string(number);
        if (onNumber)
            std::exchange(onNumber, nullptr)();
    }
    void Receive(const char& letter) override { heard += letter; }

    std::string heard;
    std::function<void()> onNumber;
};

struct Post : testing::Test
{
    Office office{4};
    Reader first;
    Reader second;
    Subscription firstNumbers = office.Subscribe<int>(first, "first");
};

TEST_F(Post, LettersArriveTogetherInTheOrderPostedAndOnlyByType)
{
    const Subscription firstLetters = office.Subscribe<char>(first, "first");
    const Subscription secondLetters = office.Subscribe<char>(second, "second");
    office.Post(1);
    office.Post('a');
    office.Post(2);
    EXPECT_EQ(first.heard, "");
    office.PreTick();
    EXPECT_EQ(first.heard, "1a2");
    EXPECT_EQ(second.heard, "a");
    EXPECT_THAT(office.At(1).receivers, testing::ElementsAre("first", "second"));
}

TEST_F(Post, AReplyWaitsForTheNextDeliveryEvenIfItMakesTheJournalGrow)
{
    first.onNumber = [this] {
        for (int i = 2; i <= 9; ++i)
            office.Post(i);
    };
    office.Post(1);
    office.PreTick();
    EXPECT_EQ(first.heard, "1");
    office.PreTick();
    EXPECT_EQ(first.heard, "123456789");
}

TEST_F(Post, AHandlerMaySubscribeAndUnsubscribe)
{
    Reader third;
    Subscription secondNumbers = office.Subscribe<int>(second, "second");
    Subscription thirdNumbers;
    first.onNumber = [&] {
        firstNumbers.Unsubscribe();
        secondNumbers.Unsubscribe();
        thirdNumbers = office.Subscribe<int>(third, "third");
    };
    office.Post(1);
    office.Post(2);
    office.PreTick();
    EXPECT_EQ(first.heard, "1");
    EXPECT_EQ(second.heard, "");
    EXPECT_EQ(third.heard, "2");
}

TEST_F(Post, ADeadSubscriberGetsNothing)
{
    {
        const Subscription brief = office.Subscribe<int>(second, "second");
        office.Post(1);
    }
    office.PreTick();
    EXPECT_EQ(second.heard, "");
    EXPECT_EQ(office.At(0).receiverCount, 1);
}

TEST_F(Post, ALetterToARecycledObjectDoesNotReachItsNextLife)
{
    Subscription mailbox = office.Subscribe<int>(second, "second", ObjectId{7});
    office.PostTo(ObjectId{7}, 1);
    mailbox = office.Subscribe<int>(second, "second", ObjectId{8});
    office.PostTo(ObjectId{8}, 2);
    office.Post(3);
    office.PreTick();
    EXPECT_EQ(second.heard, "2");
    EXPECT_EQ(first.heard, "3");
}

TEST_F(Post, TheJournalKeepsOnlyTheLatestLetters)
{
    for (int i = 0; i < 100; ++i)
    {
        office.Post(i);
        office.PreTick();
    }
    EXPECT_EQ(office.OldestSerial(), 96);
    EXPECT_EQ(std::get<int>(office.At(96).event), 96);
    EXPECT_EQ(office.At(96).deliveryTick, 96);
}

} // namespace

} // namespace ufo
