import { workerData } from 'node:worker_threads'
import { serve } from './serve'
import { storeJobs } from './store-jobs'

serve(storeJobs(workerData))
