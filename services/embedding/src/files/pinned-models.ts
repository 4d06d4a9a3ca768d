import type { Listing } from './model-files.ts';

/** The default models, with the SHA-256 of each file: no hub or mirror can give other weights under their names. */
export const pinnedModels: Readonly<Record<string, Listing>> = {
  'sentence-transformers/all-MiniLM-L6-v2': {
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    files: [
      { path: 'config.json', bytes: 612, checksum: '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41' },
      {
        path: 'tokenizer.json',
        bytes: 466247,
        checksum: 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037',
      },
      {
        path: 'modules.json',
        bytes: 349,
        checksum: '84e40c8e006c9b1d6c122e02cba9b02458120b5fb0c87b746c41e0207cf642cf',
      },
      {
        path: 'sentence_bert_config.json',
        bytes: 53,
        checksum: 'fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7',
      },
      {
        path: '1_Pooling/config.json',
        bytes: 190,
        checksum: '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
      },
      {
        path: 'model.safetensors',
        bytes: 90868376,
        checksum: '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
      },
    ],
  },
  'cross-encoder/ms-marco-MiniLM-L6-v2': {
    revision: '233902d25c440f23af6f7d6e94d2946bac0bee0a',
    files: [
      { path: 'config.json', bytes: 794, checksum: '380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc' },
      {
        path: 'tokenizer.json',
        bytes: 711396,
        checksum: 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66',
      },
      {
        path: 'model.safetensors',
        bytes: 90870598,
        checksum: '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae',
      },
    ],
  },
  'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2': {
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    files: [
      { path: 'config.json', bytes: 645, checksum: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e' },
      {
        path: 'tokenizer.json',
        bytes: 9081518,
        checksum: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
      },
      {
        path: 'modules.json',
        bytes: 229,
        checksum: '8f4b264b80206c830bebbdcae377e137925650a433b689343a63bdc9b3145460',
      },
      {
        path: 'sentence_bert_config.json',
        bytes: 53,
        checksum: '70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f',
      },
      {
        path: '1_Pooling/config.json',
        bytes: 190,
        checksum: '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
      },
      {
        path: 'model.safetensors',
        bytes: 470641600,
        checksum: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
      },
    ],
  },
  'cross-encoder/mmarco-mMiniLMv2-L12-H384-v1': {
    revision: '1427fd652930e4ba29e8149678df786c240d8825',
    files: [
      { path: 'config.json', bytes: 891, checksum: 'cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77' },
      {
        path: 'tokenizer.json',
        bytes: 17082660,
        checksum: '62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626',
      },
      {
        path: 'model.safetensors',
        bytes: 470592698,
        checksum: '5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4',
      },
    ],
  },
};
