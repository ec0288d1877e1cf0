"""Recovery phrases: ten words out of 256, which is 80 bits, so a fast hash of one is enough."""

import re
import unicodedata

from cowcards._runtime import tokens
from cowcards._runtime.refusals import InvalidError
from cowcards._text import message

LENGTH = 10
# People have written these down, so the list never changes. No word begins with another.
_LIST = """
acorn,anchor,apple,apron,arrow,badger,bagel,banana,banjo,barley,basket,beach,beetle,berry,
biscuit,blanket,boat,bonnet,boot,bottle,branch,bread,breeze,brick,bridge,broom,bubble,bucket,
bunny,butter,cabbage,cabin,cactus,cake,camel,candle,canoe,carrot,castle,cellar,chair,chalk,
cheese,cherry,chicken,chimney,circus,cliff,clock,cloud,clover,cocoa,comet,cookie,copper,corn,
cotton,crayon,cream,cricket,crown,daisy,dance,desert,dinner,dolphin,donkey,door,dragon,dream,
drum,duck,eagle,earth,engine,falcon,farmer,feather,fence,fiddle,field,finger,flag,flute,
forest,fork,fossil,fox,frog,frost,garden,garlic,gate,giant,ginger,glove,goat,gold,goose,
grape,grass,guitar,hammer,hazel,hedge,helmet,hill,hippo,honey,horse,house,igloo,island,jacket,
jelly,jigsaw,juice,jungle,kettle,kite,kitten,koala,ladder,lake,lamb,lantern,leaf,lemon,letter,
lily,lion,lizard,lobster,magnet,mango,maple,marble,meadow,melon,milk,mirror,mitten,monkey,
moon,moss,mouse,muffin,music,napkin,nest,noodle,nutmeg,oak,ocean,olive,onion,orange,orchard,
otter,oven,owl,paddle,panda,paper,parrot,pasta,peach,peanut,pebble,pencil,penguin,pepper,
piano,picnic,piglet,pillow,pirate,pizza,planet,plum,pocket,pond,pony,poppy,potato,puddle,
pumpkin,puppy,puzzle,queen,quilt,rabbit,radish,rainbow,ribbon,river,robin,rocket,rope,saddle,
salad,sand,scarf,seed,shadow,sheep,shell,silver,snail,snow,sock,soup,spider,spoon,spring,
star,stone,storm,straw,sugar,summer,swan,table,teapot,tent,thunder,tiger,toast,tomato,tower,
tractor,train,tree,trumpet,tulip,tunnel,turnip,turtle,valley,velvet,village,violin,waffle,
wagon,walnut,water,wheat,wheel,whistle,willow,window,winter,wizard,wolf,wool,zebra
"""
WORDS = re.findall("[a-z]+", _LIST)
_WORD = re.compile("|".join(WORDS))


def from_secret(secret: str) -> str:
    """Makes a phrase from `secret`, which is random hex."""
    return " ".join(WORDS[byte] for byte in bytes.fromhex(secret)[:LENGTH])


def digest(typed: str) -> str:
    """Hashes a phrase, ignoring case, spacing, numbering and punctuation."""
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", typed).casefold()))
    count = place = 0
    while word := _WORD.match(letters, place):
        count, place = count + 1, word.end()
    if place < len(letters):
        raise InvalidError(message("account-phrase-word", number=count + 1))
    if count != LENGTH:
        raise InvalidError(message("account-phrase-length", length=LENGTH, count=count))
    return tokens.digest("phrase", letters)
