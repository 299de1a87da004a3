import '../node_modules/@google/model-viewer/dist/model-viewer.min.js';
import { showTags } from '../page/tags.js';

export const viewer = (work) => showTags('model-viewer', work);
