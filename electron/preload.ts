import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { makeBridge } from './shell/bridge';

contextBridge.exposeInMainWorld('searoom', makeBridge(ipcRenderer, webUtils));
